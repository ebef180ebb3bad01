#include "base/text.h"

typedef struct output {
    char *text;
    size_t size, length;
} output;

typedef struct conversion {
    char fill, size;
    bool left;
    size_t width, precision;
} conversion;

size_t flyi_length(const char *text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length]) {
        length++;
    }
    return length;
}

bool flyi_same(const char *a, const char *b) {
    if (!a || !b) {
        return false;
    }
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

static void put(output *out, char c) {
    if (out->length + 1 < out->size) {
        out->text[out->length] = c;
    }
    out->length++;
}

static void put_field(output *out, conversion how, const char *text, size_t length) {
    size_t padding = how.width > length ? how.width - length : 0;
    if (how.fill == '0' && length && *text == '-') {
        put(out, *text++);
        length--;
    }
    for (; padding && !how.left; padding--) {
        put(out, how.fill);
    }
    for (size_t i = 0; i < length; i++) {
        put(out, text[i]);
    }
    for (; padding; padding--) {
        put(out, ' ');
    }
}

static void put_number(output *out, conversion how, size_t magnitude, bool negative, char kind) {
    char digits[21];
    size_t at = sizeof digits;
    size_t base = kind == 'x' || kind == 'X' ? 16 : 10;
    do {
        size_t digit = magnitude % base;
        digits[--at] = (char)(digit < 10 ? '0' + digit : (kind == 'x' ? 'a' : 'A') + digit - 10);
        magnitude /= base;
    } while (magnitude);
    if (negative) {
        digits[--at] = '-';
    }
    put_field(out, how, digits + at, sizeof digits - at);
}

static int read_count(const char **format, va_list *arguments) {
    if (**format == '*') {
        ++*format;
        return va_arg(*arguments, int);
    }
    int count = 0;
    for (; **format >= '0' && **format <= '9'; ++*format) {
        count = count < 10000 ? count * 10 + (**format - '0') : count;
    }
    return count;
}

static conversion read_conversion(const char **format, va_list *arguments) {
    conversion how = {.fill = ' ', .precision = SIZE_MAX};
    for (; **format == '0' || **format == '-'; ++*format) {
        how.left |= **format == '-';
        how.fill = **format == '0' ? '0' : how.fill;
    }
    int width = read_count(format, arguments);
    how.left |= width < 0;
    how.width = width < 0 ? 0 - (size_t)width : (size_t)width;
    if (**format == '.') {
        ++*format;
        int precision = read_count(format, arguments);
        how.precision = precision < 0 ? SIZE_MAX : (size_t)precision;
    }
    if (**format == 'l' || **format == 'z') {
        how.size = *(*format)++;
    }
    return how;
}

// False if `kind` is no conversion that we know.
static bool put_argument(output *out, conversion how, char kind, va_list *arguments) {
    if (kind == 'd' || kind == 'i') {
        ptrdiff_t value = how.size == 'z'   ? va_arg(*arguments, ptrdiff_t)
                          : how.size == 'l' ? va_arg(*arguments, long)
                                            : va_arg(*arguments, int);
        put_number(out, how, value < 0 ? 0 - (size_t)value : (size_t)value, value < 0, kind);
    } else if (kind == 'u' || kind == 'x' || kind == 'X') {
        size_t value = how.size == 'z'   ? va_arg(*arguments, size_t)
                       : how.size == 'l' ? va_arg(*arguments, unsigned long)
                                         : va_arg(*arguments, unsigned);
        put_number(out, how, value, false, kind);
    } else if (kind == 's') {
        const char *text = va_arg(*arguments, const char *);
        text = text ? text : "(null)";
        put_field(out, how, text, flyi_length(text, how.precision));
    } else if (kind == 'c') {
        char c = (char)va_arg(*arguments, int);
        put_field(out, how, &c, 1);
    } else if (kind == '%') {
        put(out, '%');
    } else {
        return false;
    }
    return true;
}

size_t flyi_vformat(char *text, size_t size, const char *format, va_list arguments) {
    output out = {text, size, 0};
    va_list rest;
    va_copy(rest, arguments);
    // After an unknown conversion the arguments' types are unknown too, so none is read.
    bool lost = false;
    while (*format) {
        if (*format == '%' && !lost) {
            const char *kind = format + 1;
            conversion how = read_conversion(&kind, &rest);
            if (put_argument(&out, how, *kind, &rest)) {
                format = kind + 1;
                continue;
            }
            lost = true;
        }
        put(&out, *format++);
    }
    va_end(rest);
    if (size) {
        text[out.length < size ? out.length : size - 1] = '\0';
    }
    return out.length;
}

size_t fly_format(char *text, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = flyi_vformat(text, size, format, arguments);
    va_end(arguments);
    return length;
}
