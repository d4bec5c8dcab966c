/* A button that pulls P2.6 low. Contiki-NG's border router does not link without one. */
#include "contiki.h"
#include "dev/button-sensor.h"
#include "isr_compat.h"

#define BUTTON BIT6
#define BOUNCE_TIME (CLOCK_SECOND / 8)

SENSORS(&button_sensor);

ISR(PORT2, button_interrupt)
{
  static struct timer bouncing;

  P2IFG &= ~BUTTON;
  if(!bouncing.interval || timer_expired(&bouncing)) {
    timer_set(&bouncing, BOUNCE_TIME);
    sensors_changed(&button_sensor);
    LPM4_EXIT;
  }
}

static int
is_pressed(int type)
{
  return !(P2IN & BUTTON);
}

static int
is_active(int type)
{
  return (P2IE & BUTTON) != 0;
}

static int
configure(int type, int value)
{
  if(type == SENSORS_HW_INIT) {
    /* A pull-up, and the falling edge. */
    P2OUT |= BUTTON;
    P2REN |= BUTTON;
    P2IES |= BUTTON;
  } else if(type != SENSORS_ACTIVE) {
    return 0;
  } else if(value) {
    P2IFG &= ~BUTTON;
    P2IE |= BUTTON;
  } else {
    P2IE &= ~BUTTON;
  }
  return 1;
}

SENSORS_SENSOR(button_sensor, BUTTON_SENSOR, is_pressed, configure, is_active);
