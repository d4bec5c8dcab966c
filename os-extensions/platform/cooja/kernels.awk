# Prints NAME:CYCLES for each kernel of the MSP430's that charges the slice, or jumps to one that does.
$1 == "function" { name = $2 }
$1 == "spend" { cycles[name] = $2 }
$1 == "br" && !(name in cycles) && (substr($2, 2) in cycles) { cycles[name] = cycles[substr($2, 2)] }
# A kernel that calls a product pays for that too, since the twin's own charges are dropped.
$1 == "call" && $2 ~ /^#pbc_int_(mul|sqr)_/ { cycles[name] += cycles[substr($2, 2)] }
END { for(name in cycles) if(name ~ /^pbc_[a-z0-9_]+$/) print name ":" cycles[name] }
