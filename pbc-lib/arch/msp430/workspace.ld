/*
 * With PBC_PORT_LINKS_WORKSPACE, this goes before the main script. That one sets pbc_workspace_size
 * bytes aside, from pbc_workspace to pbc_workspace_end. --gc-sections has emptied each section
 * below whose kind of job the firmware never starts: see job/pbc-workspace.h.
 */
SECTIONS
{
  .pbc_needs.LIGHT 0 (INFO) : { *(.pbc_needs.LIGHT) }
  .pbc_needs.ECC 0 (INFO) : { *(.pbc_needs.ECC) }
  .pbc_needs.PAIRING 0 (INFO) : { *(.pbc_needs.PAIRING) }
  .pbc_needs.ANY 0 (INFO) : { *(.pbc_needs.ANY) }
}

pbc_workspace_size = MAX(MAX(SIZEOF(.pbc_needs.LIGHT), SIZEOF(.pbc_needs.ECC)),
                         MAX(SIZEOF(.pbc_needs.PAIRING), SIZEOF(.pbc_needs.ANY)));
