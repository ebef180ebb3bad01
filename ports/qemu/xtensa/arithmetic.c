// The compiler's helpers that Debian's libgcc leaves out, because an ESP8266 has them in its ROM.
#include <stdint.h>

uint64_t long_division(uint64_t a, uint64_t b, uint64_t *remainder) __asm__("__udivmoddi4");
int64_t signed_long_division(int64_t a, int64_t b, int64_t *remainder) __asm__("__divmoddi4");

uint32_t divide_unsigned(uint32_t a, uint32_t b) __asm__("__udivsi3");
uint32_t remainder_unsigned(uint32_t a, uint32_t b) __asm__("__umodsi3");
int32_t divide(int32_t a, int32_t b) __asm__("__divsi3");
uint64_t multiply_widening(uint32_t a, uint32_t b) __asm__("__umulsidi3");
uint64_t multiply_long(uint64_t a, uint64_t b) __asm__("__muldi3");
uint64_t divide_long_unsigned(uint64_t a, uint64_t b) __asm__("__udivdi3");
uint64_t remainder_long_unsigned(uint64_t a, uint64_t b) __asm__("__umoddi3");
int64_t divide_long(int64_t a, int64_t b) __asm__("__divdi3");

uint32_t divide_unsigned(uint32_t a, uint32_t b) {
    uint32_t quotient = 0;
    for (int bit = 31; bit >= 0; bit--) {
        if (a >> bit >= b) {
            a -= b << bit;
            quotient |= 1U << bit;
        }
    }
    return quotient;
}

uint32_t remainder_unsigned(uint32_t a, uint32_t b) {
    return a - divide_unsigned(a, b) * b;
}

static uint32_t magnitude(int32_t value) {
    return value < 0 ? 0U - (uint32_t)value : (uint32_t)value;
}

int32_t divide(int32_t a, int32_t b) {
    uint32_t quotient = divide_unsigned(magnitude(a), magnitude(b));
    return (int32_t)((a < 0) != (b < 0) ? 0U - quotient : quotient);
}

uint64_t multiply_widening(uint32_t a, uint32_t b) {
    uint32_t low = (a & 0xFFFF) * (b & 0xFFFF);
    uint32_t middle = (a >> 16) * (b & 0xFFFF) + (low >> 16);
    uint32_t other = (a & 0xFFFF) * (b >> 16) + (middle & 0xFFFF);
    uint32_t high = (a >> 16) * (b >> 16) + (middle >> 16) + (other >> 16);
    return (uint64_t)high << 32 | a * b;
}

uint64_t multiply_long(uint64_t a, uint64_t b) {
    uint32_t crossed = (uint32_t)(a >> 32) * (uint32_t)b + (uint32_t)a * (uint32_t)(b >> 32);
    return multiply_widening((uint32_t)a, (uint32_t)b) + ((uint64_t)crossed << 32);
}

uint64_t divide_long_unsigned(uint64_t a, uint64_t b) {
    uint64_t remainder = 0;
    return long_division(a, b, &remainder);
}

uint64_t remainder_long_unsigned(uint64_t a, uint64_t b) {
    uint64_t remainder = 0;
    long_division(a, b, &remainder);
    return remainder;
}

int64_t divide_long(int64_t a, int64_t b) {
    int64_t remainder = 0;
    return signed_long_division(a, b, &remainder);
}
