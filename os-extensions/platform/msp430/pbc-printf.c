/*
 * printf() in a tenth of newlib's flash, and with the 64-bit numbers that simple-energest prints.
 * It has the flags "-+ 0#", width, precision, every integer size, and the conversions "diuxXopcs%".
 * Floating-point conversions and %n take their argument, and show as their letter.
 */
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#undef putchar

_Static_assert(sizeof(long double) == sizeof(double), "%Lf skips a double");

typedef struct {
  char *buffer;
  size_t room;
  int count;
  bool to_console;
} sink_t;

typedef struct {
  int width;
  int precision; /* Negative if not given. */
  char sign[2];
  bool left;
  bool zeros;
  bool alternate;
  unsigned size;
} spec_t;

static void
put(sink_t *sink, char c)
{
  if(sink->to_console) {
    putchar(c);
  } else if((size_t)sink->count + 1 < sink->room) {
    sink->buffer[sink->count] = c;
  }
  sink->count++;
}

static void
pad(sink_t *sink, char c, int count)
{
  while(count-- > 0) {
    put(sink, c);
  }
}

static void
put_field(sink_t *sink, const spec_t *spec, const char *prefix, int zeros, const char *text,
          int size)
{
  int spaces = spec->width - size - zeros - (int)strlen(prefix);

  for(; spaces > 0 && !spec->left; spaces--) {
    if(spec->zeros) {
      zeros++;
    } else {
      put(sink, ' ');
    }
  }
  while(*prefix) {
    put(sink, *prefix++);
  }
  pad(sink, '0', zeros);
  while(size--) {
    put(sink, *text++);
  }
  pad(sink, ' ', spaces);
}

/* Writes the digits of a little-endian number backwards from end, and destroys the number. */
static char *
digits_of(char *end, uint8_t *number, unsigned size, unsigned base, int letter_a)
{
  for(;;) {
    unsigned remainder = 0;

    while(size && !number[size - 1]) {
      size--;
    }
    if(!size) {
      return end;
    }
    for(unsigned n = size; n--;) {
      remainder = remainder << 8 | number[n];
      number[n] = (uint8_t)(remainder / base);
      remainder %= base;
    }
    *--end = (char)(remainder + (remainder < 10 ? '0' : letter_a - 10));
  }
}

static void
put_integer(sink_t *sink, spec_t *spec, char conversion, va_list *arguments)
{
  union {
    unsigned plain;
    unsigned long wide;
    unsigned long long widest;
    uint8_t bytes[sizeof(long long)];
  } number;
  char text[22], *end = text + sizeof(text), *digits;
  const char *prefix = "";
  unsigned base = conversion == 'o' ? 8 : strchr("diu", conversion) ? 10 : 16;
  int size, zeros;

  if(sizeof(void *) > sizeof(int) && conversion == 'p') {
    spec->size = sizeof(void *);
  }
  if(spec->size <= sizeof(int)) {
    number.plain = va_arg(*arguments, unsigned);
  } else if(spec->size == sizeof(long)) {
    number.wide = va_arg(*arguments, unsigned long);
  } else {
    number.widest = va_arg(*arguments, unsigned long long);
  }
  if(base == 10 && conversion != 'u') {
    prefix = spec->sign;
    if((int8_t)number.bytes[spec->size - 1] < 0) {
      prefix = "-";
      for(unsigned n = 0, carry = 1; n < spec->size; n++, carry >>= 8) {
        carry += number.bytes[n] ^ 0xFF;
        number.bytes[n] = (uint8_t)carry;
      }
    }
  }
  digits = digits_of(end, number.bytes, spec->size, base, conversion == 'X' ? 'A' : 'a');
  size = (int)(end - digits);
  zeros = 1 - size;
  if(spec->precision >= 0) {
    spec->zeros = false;
    zeros = spec->precision - size;
  }
  if(zeros < 1) {
    zeros = conversion == 'o' ? spec->alternate : 0;
  }
  if(conversion == 'p' || (spec->alternate && base == 16 && size)) {
    prefix = conversion == 'X' ? "0X" : "0x";
  }
  put_field(sink, spec, prefix, zeros, digits, size);
}

static int
parse_number(const char **format, va_list *arguments)
{
  int value = 0;

  if(**format == '*') {
    ++*format;
    return va_arg(*arguments, int);
  }
  for(unsigned digit; (digit = (unsigned)(**format - '0')) < 10; ++*format) {
    value = 10 * value + (int)digit;
  }
  return value;
}

static const char *
parse_spec(spec_t *spec, const char *format, va_list *arguments)
{
  *spec = (spec_t){ .precision = -1, .size = sizeof(int) };
  for(; *format && strchr("-+ 0#", *format); format++) {
    if(*format == '-') {
      spec->left = true;
    } else if(*format == '0') {
      spec->zeros = true;
    } else if(*format == '#') {
      spec->alternate = true;
    } else if(*spec->sign != '+') {
      *spec->sign = *format;
    }
  }
  spec->width = parse_number(&format, arguments);
  if(spec->width < 0) {
    spec->width = -spec->width;
    spec->left = true;
  }
  if(*format == '.') {
    format++;
    spec->precision = parse_number(&format, arguments);
  }
  for(; *format && strchr("hljztL", *format); format++) {
    if(*format == 'j') {
      spec->size = sizeof(long long);
    } else if(*format == 'l') {
      spec->size = format[-1] == 'l' ? sizeof(long long) : sizeof(long);
    } else if(*format == 'h') {
      spec->size = format[-1] == 'h' ? 1 : sizeof(short);
    } else {
      spec->size = sizeof(size_t);
    }
  }
  return format;
}

static int
print(sink_t *sink, const char *format, va_list list)
{
  va_list arguments;
  spec_t spec;

  va_copy(arguments, list);
  for(; *format; format++) {
    if(*format != '%') {
      put(sink, *format);
      continue;
    }
    format = parse_spec(&spec, format + 1, &arguments);
    if(!*format) {
      break;
    } else if(strchr("diuxXop", *format)) {
      put_integer(sink, &spec, *format, &arguments);
    } else if(*format == 's') {
      const char *text = va_arg(arguments, const char *);
      int size = 0;

      while(text && size != spec.precision && text[size]) {
        size++;
      }
      put_field(sink, &spec, "", 0, text, size);
    } else {
      char c = *format;

      if(c == 'c') {
        c = (char)va_arg(arguments, int);
      } else if(c == 'n') {
        (void)va_arg(arguments, void *);
      } else if(strchr("aefgAEFG", c)) {
        (void)va_arg(arguments, double);
      }
      put_field(sink, &spec, "", 0, &c, 1);
    }
  }
  va_end(arguments);
  if(sink->room) {
    sink->buffer[(size_t)sink->count < sink->room ? (size_t)sink->count : sink->room - 1] = '\0';
  }
  return sink->count;
}

int
vprintf(const char *format, va_list arguments)
{
  return print(&(sink_t){ .to_console = true }, format, arguments);
}

int
vsnprintf(char *buffer, size_t room, const char *format, va_list arguments)
{
  return print(&(sink_t){ .buffer = buffer, .room = room }, format, arguments);
}

#define RETURN_WITH_ARGUMENTS(call)                                                                \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  int count = call;                                                                                \
  va_end(arguments);                                                                               \
  return count

int
printf(const char *format, ...)
{
  RETURN_WITH_ARGUMENTS(vprintf(format, arguments));
}

int
snprintf(char *buffer, size_t room, const char *format, ...)
{
  RETURN_WITH_ARGUMENTS(vsnprintf(buffer, room, format, arguments));
}

int
sprintf(char *buffer, const char *format, ...)
{
  RETURN_WITH_ARGUMENTS(vsnprintf(buffer, INT16_MAX, format, arguments));
}

int
puts(const char *text)
{
  while(*text) {
    putchar(*text++);
  }
  return putchar('\n');
}
