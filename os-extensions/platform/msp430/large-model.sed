# Mends the compiler's assembly in the large memory model.

# GCC 12 takes the sign of a 20-bit value from bit 31, and then leaves that shift out. So
# "if(x < 0) p++" adds x to p, and Contiki-NG misreads 6LoWPAN headers, on silicon too.
s/# undefined behavior logical right shift of (R[0-9]+) by #31$/RPT #16 { RRUX.A \1 { RPT #3 { RRUX.A \1/
s/# undefined behavior arithmetic right shift of (R[0-9]+) by #31$/RPT #16 { RRAX.A \1 { RPT #3 { RRAX.A \1/
s/# undefined behavior .* by #(2[0-9]|3[01])$/.error "the compiler left out a shift by \1 of a pointer or size"/

# Cooja gets the top four bits of SUBX.A wrong. The compiler never uses its flags.
s/SUBX\.A\s+(R[0-9]+|#[^,]+), *(R[0-9]+)\b/SUBA \1, \2/g
# A source that depends on the destination is read first.
s/SUBX\.A\s+([^,{]*(R[0-9]+)\)?), *\2\b/PUSHX.A \1 { INVX.A 0(R1) { ADDX.A @R1+, \2 { ADDA #1, \2/g
s/SUBX\.A\s+([^,{]+), *([^ \t{;]+)/INVX.A \2 { ADDX.A \1, \2 { INVX.A \2/g

# Cooja's constant generator gives -1 only 16 bits. Spelt like this, it gets a word of its own.
s/INVX?\.A\s+/XORX.A #-1, /g
s/(X\.A\s+)#-1,/\1#0xFFFFF,/g

# Cooja's plain SXT stops at bit 15 of a register, where silicon goes on to bit 19.
s/\bSXT\s+(R[0-9]+)\b/SXTX.A \1/g
