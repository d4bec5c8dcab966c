/* A slot longer than the CC2420's usual 15 ms. All the extra time goes to the cipher. */
#include "net/mac/tsch/tsch.h"

/* Answering takes half as long again as sending: the frame is read first, and a second protected.
 */
#define EXTRA_US ((PBC_CONF_TSCH_SLOT_MS - 15) * 1000u)
#define SENDING_US (4000u + EXTRA_US / 5 * 2)
#define ANSWERING_US (4000u + EXTRA_US / 5 * 3)

#define ACKNOWLEDGEMENT_WAIT_US 800u
#define ASSESSMENT_US 128u
#define TURNAROUND_US 2072u

const tsch_timeslot_timing_usec pbc_tsch_timing = {
  [tsch_ts_cca_offset] = SENDING_US - TURNAROUND_US - ASSESSMENT_US,
  [tsch_ts_cca] = ASSESSMENT_US,
  [tsch_ts_tx_offset] = SENDING_US,
  [tsch_ts_rx_offset] = SENDING_US - TSCH_CONF_RX_WAIT / 2,
  [tsch_ts_rx_ack_delay] = ANSWERING_US - ACKNOWLEDGEMENT_WAIT_US / 2,
  [tsch_ts_tx_ack_delay] = ANSWERING_US,
  [tsch_ts_rx_wait] = TSCH_CONF_RX_WAIT,
  [tsch_ts_ack_wait] = ACKNOWLEDGEMENT_WAIT_US,
  [tsch_ts_rx_tx] = TURNAROUND_US,
  [tsch_ts_max_ack] = 2400,
  [tsch_ts_max_tx] = 4256,
  [tsch_ts_timeslot_length] = PBC_CONF_TSCH_SLOT_MS * 1000u,
};
