/*
 * Moves the slot's interrupt to the bottom of the free RAM, so that its depth and the processes'
 * can be gauged apart. Their sum is the worst case, which a short run would hardly meet.
 */
#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)

/* clang-format off */
__asm__(".text\n"
        ".global __wrap_pbc_call_on_main_stack\n"
        "__wrap_pbc_call_on_main_stack:\n"
        "  pushm.a #1, r10\n"
        "  mov r1, r10\n"
        "  mov #_end + " TEXT(SLOT_STACK) ", r1\n"
        "  calla r12\n"
        "  mov #1, r12\n"
        "  mov r10, r1\n"
        "  popm.a #1, r10\n"
        "  reta\n");
