// The built-in font, drawn as it looks: X is ink. The eighth row is for descenders. Accented
// capitals are shortened so that all ink stays inside the line.
#include "gfx/text/glyphs.h"

// clang-format off

// Every row of five pixels, with the leftmost as bit 0.
enum {
    ooooo, Xoooo, oXooo, XXooo, ooXoo, XoXoo, oXXoo, XXXoo,
    oooXo, XooXo, oXoXo, XXoXo, ooXXo, XoXXo, oXXXo, XXXXo,
    ooooX, XoooX, oXooX, XXooX, ooXoX, XoXoX, oXXoX, XXXoX,
    oooXX, XooXX, oXoXX, XXoXX, ooXXX, XoXXX, oXXXX, XXXXX,
};

// Packs eight rows into five bytes, as a stored font's glyphs are packed.
#define GLYPH(a, b, c, d, e, f, g, h)                                                              \
    {((a) | (b) << 5) & 255, ((b) >> 3 | (c) << 2 | (d) << 7) & 255, ((d) >> 1 | (e) << 4) & 255,  \
     ((e) >> 4 | (f) << 1 | (g) << 6) & 255, (g) >> 2 | (h) << 3}

// Eight glyphs side by side.
#define EIGHT(a0, b0, c0, d0, e0, f0, g0, h0, a1, b1, c1, d1, e1, f1, g1, h1,                      \
              a2, b2, c2, d2, e2, f2, g2, h2, a3, b3, c3, d3, e3, f3, g3, h3,                      \
              a4, b4, c4, d4, e4, f4, g4, h4, a5, b5, c5, d5, e5, f5, g5, h5,                      \
              a6, b6, c6, d6, e6, f6, g6, h6, a7, b7, c7, d7, e7, f7, g7, h7)                      \
    GLYPH(a0, a1, a2, a3, a4, a5, a6, a7), GLYPH(b0, b1, b2, b3, b4, b5, b6, b7),                  \
    GLYPH(c0, c1, c2, c3, c4, c5, c6, c7), GLYPH(d0, d1, d2, d3, d4, d5, d6, d7),                  \
    GLYPH(e0, e1, e2, e3, e4, e5, e6, e7), GLYPH(f0, f1, f2, f3, f4, f5, f6, f7),                  \
    GLYPH(g0, g1, g2, g3, g4, g5, g6, g7), GLYPH(h0, h1, h2, h3, h4, h5, h6, h7)

const uint8_t flyi_builtin_glyphs[FLYI_BUILTIN_COUNT][5] = {
    // space ! " # $ % & '
    EIGHT(ooooo, ooXoo, oXoXo, ooooo, ooXoo, XXooo, oXXoo, ooXoo,
          ooooo, ooXoo, oXoXo, oXoXo, oXXXX, XXooX, XooXo, ooXoo,
          ooooo, ooXoo, ooooo, XXXXX, XoXoo, oooXo, XooXo, ooooo,
          ooooo, ooXoo, ooooo, oXoXo, oXXXo, ooXoo, oXXoo, ooooo,
          ooooo, ooXoo, ooooo, XXXXX, ooXoX, oXooo, XooXX, ooooo,
          ooooo, ooooo, ooooo, oXoXo, XXXXo, XooXX, XooXo, ooooo,
          ooooo, ooXoo, ooooo, ooooo, ooXoo, oooXX, oXXoX, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // ( ) * + , - . /
    EIGHT(oooXo, oXooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooX,
          ooXoo, ooXoo, ooXoo, ooXoo, ooooo, ooooo, ooooo, oooXo,
          ooXoo, ooXoo, XoXoX, ooXoo, ooooo, ooooo, ooooo, oooXo,
          ooXoo, ooXoo, oXXXo, XXXXX, ooooo, oXXXo, ooooo, ooXoo,
          ooXoo, ooXoo, XoXoX, ooXoo, ooooo, ooooo, ooooo, oXooo,
          ooXoo, ooXoo, ooXoo, ooXoo, ooXoo, ooooo, ooooo, oXooo,
          oooXo, oXooo, ooooo, ooooo, ooXoo, ooooo, ooXoo, Xoooo,
          ooooo, ooooo, ooooo, ooooo, oXooo, ooooo, ooooo, ooooo),
    // 0 1 2 3 4 5 6 7
    EIGHT(oXXXo, ooXoo, oXXXo, oXXXo, oooXo, XXXXX, oXXXo, XXXXX,
          XoooX, XXXoo, XoooX, XoooX, XooXo, Xoooo, Xoooo, ooooX,
          XoooX, ooXoo, ooooX, ooooX, XooXo, XXXXo, XXXXo, ooooX,
          XoXoX, ooXoo, ooXXo, ooXXo, XooXo, ooooX, XoooX, oooXo,
          XoooX, ooXoo, oXooo, ooooX, XXXXX, ooooX, XoooX, ooXoo,
          XoooX, ooXoo, Xoooo, XoooX, oooXo, XoooX, XoooX, ooXoo,
          oXXXo, XXXXX, XXXXX, oXXXo, oooXo, oXXXo, oXXXo, ooXoo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // 8 9 : ; < = > ?
    EIGHT(oXXXo, oXXXo, ooooo, ooooo, ooooo, ooooo, ooooo, oXXXo,
          XoooX, XoooX, ooooo, ooooo, oooXo, ooooo, oXooo, XoooX,
          XoooX, XoooX, ooXoo, ooXoo, ooXoo, XXXXX, ooXoo, ooooX,
          oXXXo, XoooX, ooooo, ooooo, oXooo, ooooo, oooXo, ooXXo,
          XoooX, oXXXX, ooooo, ooooo, ooXoo, XXXXX, ooXoo, ooXoo,
          XoooX, ooooX, ooooo, ooXoo, oooXo, ooooo, oXooo, ooooo,
          oXXXo, oXXXo, ooXoo, ooXoo, ooooo, ooooo, ooooo, ooXoo,
          ooooo, ooooo, ooooo, oXooo, ooooo, ooooo, ooooo, ooooo),
    // @ A B C D E F G
    EIGHT(oXXXo, oXXXo, XXXXo, oXXXo, XXXXo, XXXXX, XXXXX, oXXXo,
          XoooX, XoooX, XoooX, XoooX, XoooX, Xoooo, Xoooo, XoooX,
          XooXX, XoooX, XoooX, Xoooo, XoooX, Xoooo, Xoooo, Xoooo,
          XoXoX, XoooX, XXXXo, Xoooo, XoooX, XXXXo, XXXXo, XooXX,
          XooXX, XXXXX, XoooX, Xoooo, XoooX, Xoooo, Xoooo, XoooX,
          Xoooo, XoooX, XoooX, XoooX, XoooX, Xoooo, Xoooo, XoooX,
          oXXXX, XoooX, XXXXo, oXXXo, XXXXo, XXXXX, Xoooo, oXXXX,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // H I J K L M N O
    EIGHT(XoooX, XXXXX, ooXXX, XoooX, Xoooo, XoooX, XoooX, oXXXo,
          XoooX, ooXoo, ooooX, XoooX, Xoooo, XXoXX, XXooX, XoooX,
          XoooX, ooXoo, ooooX, XooXo, Xoooo, XoXoX, XoXoX, XoooX,
          XXXXX, ooXoo, ooooX, XXXoo, Xoooo, XoXoX, XooXX, XoooX,
          XoooX, ooXoo, XoooX, XooXo, Xoooo, XoooX, XoooX, XoooX,
          XoooX, ooXoo, XoooX, XoooX, Xoooo, XoooX, XoooX, XoooX,
          XoooX, XXXXX, oXXXo, XoooX, XXXXX, XoooX, XoooX, oXXXo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // P Q R S T U V W
    EIGHT(XXXXo, oXXXo, XXXXo, oXXXo, XXXXX, XoooX, XoooX, XoooX,
          XoooX, XoooX, XoooX, XoooX, ooXoo, XoooX, XoooX, XoooX,
          XoooX, XoooX, XoooX, Xoooo, ooXoo, XoooX, XoooX, XoooX,
          XoooX, XoooX, XoooX, oXXXo, ooXoo, XoooX, XoooX, XoXoX,
          XXXXo, XoooX, XXXXo, ooooX, ooXoo, XoooX, oXoXo, XoXoX,
          Xoooo, XoooX, XooXo, XoooX, ooXoo, XoooX, oXoXo, XXoXX,
          Xoooo, oXXXo, XoooX, oXXXo, ooXoo, oXXXo, ooXoo, XoooX,
          ooooo, oooXX, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // X Y Z [ backslash ] ^ _
    EIGHT(XoooX, XoooX, XXXXX, ooXXX, Xoooo, XXXoo, ooXoo, ooooo,
          XoooX, XoooX, ooooX, ooXoo, oXooo, ooXoo, oXoXo, ooooo,
          oXoXo, XoooX, oooXo, ooXoo, oXooo, ooXoo, XoooX, ooooo,
          ooXoo, oXoXo, ooXoo, ooXoo, ooXoo, ooXoo, ooooo, ooooo,
          oXoXo, ooXoo, oXooo, ooXoo, oooXo, ooXoo, ooooo, ooooo,
          XoooX, ooXoo, Xoooo, ooXoo, oooXo, ooXoo, ooooo, ooooo,
          XoooX, ooXoo, XXXXX, ooXXX, ooooX, XXXoo, ooooo, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, XXXXX),
    // ` a b c d e f g
    EIGHT(oXooo, ooooo, Xoooo, ooooo, ooooX, ooooo, ooXXX, ooooo,
          ooXoo, ooooo, Xoooo, ooooo, ooooX, ooooo, oXooo, ooooo,
          ooooo, oXXXo, XXXXo, oXXXX, oXXXX, oXXXo, XXXXo, oXXXX,
          ooooo, ooooX, XoooX, Xoooo, XoooX, XoooX, oXooo, XoooX,
          ooooo, oXXXX, XoooX, Xoooo, XoooX, XXXXX, oXooo, XoooX,
          ooooo, XoooX, XoooX, Xoooo, XoooX, Xoooo, oXooo, oXXXX,
          ooooo, oXXXX, XXXXo, oXXXX, oXXXX, oXXXX, oXooo, ooooX,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, oXXXo),
    // h i j k l m n o
    EIGHT(Xoooo, ooXoo, oooXo, Xoooo, XXXoo, ooooo, ooooo, ooooo,
          Xoooo, ooooo, ooooo, Xoooo, ooXoo, ooooo, ooooo, ooooo,
          XXXXo, oXXoo, oXXXo, XoooX, ooXoo, XXXXo, XXXXo, oXXXo,
          XoooX, ooXoo, oooXo, XooXo, ooXoo, XoXoX, XoooX, XoooX,
          XoooX, ooXoo, oooXo, XXXoo, ooXoo, XoXoX, XoooX, XoooX,
          XoooX, ooXoo, oooXo, XooXo, ooXoo, XoXoX, XoooX, XoooX,
          XoooX, XXXXX, oooXo, XoooX, oooXX, XoXoX, XoooX, oXXXo,
          ooooo, ooooo, XXXoo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // p q r s t u v w
    EIGHT(ooooo, ooooo, ooooo, ooooo, oXooo, ooooo, ooooo, ooooo,
          ooooo, ooooo, ooooo, ooooo, oXooo, ooooo, ooooo, ooooo,
          XXXXo, oXXXX, XoXXo, oXXXX, XXXXo, XoooX, XoooX, XoooX,
          XoooX, XoooX, XXooX, Xoooo, oXooo, XoooX, XoooX, XoooX,
          XoooX, XoooX, Xoooo, oXXXo, oXooo, XoooX, oXoXo, XoXoX,
          XoooX, XoooX, Xoooo, ooooX, oXooo, XoooX, oXoXo, XoXoX,
          XXXXo, oXXXX, Xoooo, XXXXo, ooXXX, oXXXX, ooXoo, oXoXo,
          Xoooo, ooooX, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // x y z { | } ~ replacement
    EIGHT(ooooo, ooooo, ooooo, oooXX, ooXoo, XXooo, ooooo, XXXXX,
          ooooo, ooooo, ooooo, ooXoo, ooXoo, ooXoo, ooooo, XoooX,
          XoooX, XoooX, XXXXX, ooXoo, ooXoo, ooXoo, oXooo, XXXoX,
          oXoXo, XoooX, oooXo, oXooo, ooXoo, oooXo, XoXoX, XXoXX,
          ooXoo, XoooX, ooXoo, ooXoo, ooXoo, ooXoo, oooXo, XXXXX,
          oXoXo, oXXXX, oXooo, ooXoo, ooXoo, ooXoo, ooooo, XXoXX,
          XoooX, ooooX, XXXXX, oooXX, ooXoo, XXooo, ooooo, XXXXX,
          ooooo, oXXXo, ooooo, ooooo, ooXoo, ooooo, ooooo, ooooo),
    // no-break space ¡ ¢ £ ¤ ¥ ¦ §
    EIGHT(ooooo, ooooo, ooooo, ooXXo, ooooo, XoooX, ooXoo, oXXXX,
          ooooo, ooXoo, ooXoo, oXooX, XoooX, oXoXo, ooXoo, Xoooo,
          ooooo, ooooo, oXXXX, oXooo, oXXXo, ooXoo, ooXoo, oXXXo,
          ooooo, ooXoo, XoXoo, XXXXo, oXoXo, XXXXX, ooooo, XoooX,
          ooooo, ooXoo, XoXoo, oXooo, oXXXo, ooXoo, ooooo, oXXXo,
          ooooo, ooXoo, XoXoo, oXooo, XoooX, XXXXX, ooXoo, ooooX,
          ooooo, ooXoo, oXXXX, XXXXX, ooooo, ooXoo, ooXoo, XXXXo,
          ooooo, ooXoo, ooXoo, ooooo, ooooo, ooooo, ooXoo, ooooo),
    // ¨ © ª « ¬ soft hyphen ® ¯
    EIGHT(oXoXo, oXXXo, oXXXo, ooooo, ooooo, ooooo, oXXXo, XXXXX,
          ooooo, XoooX, XooXo, ooooo, ooooo, ooooo, XoooX, ooooo,
          ooooo, XoXXX, XooXo, ooXoX, ooooo, ooooo, XXXoX, ooooo,
          ooooo, XXooX, oXXXo, oXoXo, XXXXX, oXXXo, XXXoX, ooooo,
          ooooo, XoXXX, ooooo, XoXoo, ooooX, ooooo, XXoXX, ooooo,
          ooooo, XoooX, XXXXo, oXoXo, ooooX, ooooo, XoooX, ooooo,
          ooooo, oXXXo, ooooo, ooXoX, ooooo, ooooo, oXXXo, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // ° ± ² ³ ´ µ ¶ ·
    EIGHT(oXXoo, ooXoo, oXXoo, oXXXo, oooXo, ooooo, oXXXX, ooooo,
          XooXo, ooXoo, oooXo, ooXXo, ooXoo, ooooo, XXXoX, ooooo,
          XooXo, XXXXX, ooXoo, oooXo, ooooo, XoooX, XXXoX, ooooo,
          oXXoo, ooXoo, oXXXo, oXXoo, ooooo, XoooX, oXXoX, ooXoo,
          ooooo, ooXoo, ooooo, ooooo, ooooo, XoooX, ooXoX, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, XooXX, ooXoX, ooooo,
          ooooo, XXXXX, ooooo, ooooo, ooooo, XXXoX, ooXoX, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, Xoooo, ooooo, ooooo),
    // ¸ ¹ º » ¼ ½ ¾ ¿
    EIGHT(ooooo, ooXoo, oXXoo, ooooo, Xoooo, Xoooo, XXooo, ooooo,
          ooooo, oXXoo, XooXo, ooooo, XoooX, XoooX, oXXoo, ooXoo,
          ooooo, ooXoo, XooXo, XoXoo, XooXo, XooXo, oXooX, ooooo,
          ooooo, oXXXo, oXXoo, oXoXo, ooXoo, ooXoo, XXoXo, ooXoo,
          ooooo, ooooo, ooooo, ooXoX, oXooX, oXoXX, ooXoX, oXXoo,
          ooooo, ooooo, XXXXo, oXoXo, XooXX, XoooX, oXoXX, Xoooo,
          oooXo, ooooo, ooooo, XoXoo, ooXXX, oooXo, ooXXX, XoooX,
          ooXXo, ooooo, ooooo, ooooo, ooooX, oooXX, ooooX, oXXXo),
    // À Á Â Ã Ä Å Æ Ç
    EIGHT(oXooo, oooXo, ooXoo, oXXoX, XoooX, ooXoo, oXXXX, oXXXo,
          ooXoo, ooXoo, oXoXo, XooXo, oXXXo, oXoXo, XoXoo, XoooX,
          oXXXo, oXXXo, oXXXo, oXXXo, XoooX, ooXoo, XoXoo, Xoooo,
          XoooX, XoooX, XoooX, XoooX, XoooX, oXXXo, XoXXX, Xoooo,
          XoooX, XoooX, XoooX, XoooX, XXXXX, XoooX, XXXoo, XoooX,
          XXXXX, XXXXX, XXXXX, XXXXX, XoooX, XXXXX, XoXoo, oXXXo,
          XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XoXXX, ooXoo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, oXXoo),
    // È É Ê Ë Ì Í Î Ï
    EIGHT(oXooo, oooXo, ooXoo, oXoXo, oXooo, oooXo, ooXoo, oXoXo,
          ooXoo, ooXoo, oXoXo, ooooo, ooXoo, ooXoo, oXoXo, ooooo,
          XXXXX, XXXXX, XXXXX, XXXXX, XXXXX, XXXXX, XXXXX, XXXXX,
          Xoooo, Xoooo, Xoooo, Xoooo, ooXoo, ooXoo, ooXoo, ooXoo,
          XXXXo, XXXXo, XXXXo, XXXXo, ooXoo, ooXoo, ooXoo, ooXoo,
          Xoooo, Xoooo, Xoooo, Xoooo, ooXoo, ooXoo, ooXoo, ooXoo,
          XXXXX, XXXXX, XXXXX, XXXXX, XXXXX, XXXXX, XXXXX, XXXXX,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // Ð Ñ Ò Ó Ô Õ Ö ×
    EIGHT(XXXXo, oXXoX, oXooo, oooXo, ooXoo, oXXoX, XoooX, ooooo,
          oXooX, XooXo, ooXoo, ooXoo, oXoXo, XooXo, oXXXo, XoooX,
          oXooX, XoooX, oXXXo, oXXXo, oXXXo, oXXXo, XoooX, oXoXo,
          XXXoX, XXooX, XoooX, XoooX, XoooX, XoooX, XoooX, ooXoo,
          oXooX, XoXoX, XoooX, XoooX, XoooX, XoooX, XoooX, oXoXo,
          oXooX, XooXX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX,
          XXXXo, XoooX, oXXXo, oXXXo, oXXXo, oXXXo, oXXXo, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // Ø Ù Ú Û Ü Ý Þ ß
    EIGHT(oXXXo, oXooo, oooXo, ooXoo, XoooX, oooXo, Xoooo, oXXoo,
          XooXX, ooXoo, ooXoo, oXoXo, ooooo, ooXoo, XXXXo, XooXo,
          XoXoX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XooXo,
          XoXoX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XoXXo,
          XoXoX, XoooX, XoooX, XoooX, XoooX, oXXXo, XoooX, XoooX,
          XXooX, XoooX, XoooX, XoooX, XoooX, ooXoo, XXXXo, XoooX,
          oXXXo, oXXXo, oXXXo, oXXXo, oXXXo, ooXoo, Xoooo, XoXXo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // à á â ã ä å æ ç
    EIGHT(oXooo, oooXo, ooXoo, oXXoX, oXoXo, ooXXo, ooooo, ooooo,
          ooXoo, ooXoo, oXoXo, XooXo, ooooo, ooXXo, ooooo, ooooo,
          oXXXo, oXXXo, oXXXo, oXXXo, oXXXo, ooooo, XXoXo, oXXXX,
          ooooX, ooooX, ooooX, ooooX, ooooX, oXXXX, ooXoX, Xoooo,
          oXXXX, oXXXX, oXXXX, oXXXX, oXXXX, XoooX, oXXXX, Xoooo,
          XoooX, XoooX, XoooX, XoooX, XoooX, XooXX, XoXoo, oXXXX,
          oXXXX, oXXXX, oXXXX, oXXXX, oXXXX, oXXoX, oXoXX, ooXoo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, oXXoo),
    // è é ê ë ì í î ï
    EIGHT(oXooo, oooXo, ooXoo, oXoXo, oXooo, oooXo, ooXoo, oXoXo,
          ooXoo, ooXoo, oXoXo, ooooo, ooXoo, ooXoo, oXoXo, ooooo,
          oXXXo, oXXXo, oXXXo, oXXXo, ooooo, ooooo, ooooo, oXXoo,
          XoooX, XoooX, XoooX, XoooX, oXXoo, oXXoo, oXXoo, ooXoo,
          XXXXX, XXXXX, XXXXX, XXXXX, ooXoo, ooXoo, ooXoo, ooXoo,
          Xoooo, Xoooo, Xoooo, Xoooo, ooXoo, ooXoo, ooXoo, ooXoo,
          oXXXX, oXXXX, oXXXX, oXXXX, XXXXX, XXXXX, XXXXX, XXXXX,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // ð ñ ò ó ô õ ö ÷
    EIGHT(oXoXo, oXXoX, oXooo, oooXo, ooXoo, oXXoX, oXoXo, ooooo,
          ooXoo, XooXo, ooXoo, ooXoo, oXoXo, XooXo, ooooo, ooXoo,
          oXoXo, ooooo, ooooo, ooooo, ooooo, ooooo, oXXXo, ooooo,
          oXXXX, XXXXo, oXXXo, oXXXo, oXXXo, oXXXo, XoooX, XXXXX,
          XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, ooooo,
          XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, ooXoo,
          oXXXo, XoooX, oXXXo, oXXXo, oXXXo, oXXXo, oXXXo, ooooo,
          ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo),
    // ø ù ú û ü ý þ ÿ
    EIGHT(ooooo, oXooo, oooXo, ooXoo, oXoXo, oooXo, Xoooo, oXoXo,
          ooooX, ooXoo, ooXoo, oXoXo, ooooo, ooXoo, Xoooo, ooooo,
          oXXXo, XoooX, XoooX, XoooX, XoooX, XoooX, XXXXo, XoooX,
          XooXX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX,
          XoXoX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX, XoooX,
          XXooX, XoooX, XoooX, XoooX, XoooX, oXXXX, XoooX, oXXXX,
          oXXXo, oXXXX, oXXXX, oXXXX, oXXXX, ooooX, XXXXo, ooooX,
          Xoooo, ooooo, ooooo, ooooo, ooooo, oXXXo, Xoooo, oXXXo),
};
