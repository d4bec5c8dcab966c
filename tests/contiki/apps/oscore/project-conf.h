#include "../../../../examples/oscore-sensor/project-conf.h"
