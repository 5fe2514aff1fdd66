// Handing PTX to the driver.
#pragma once

#include "objects.h"

// Makes the program's executable anew, for every device that has built one. If the driver refuses,
// those builds become failures, with its reason in their logs.
bool assemble(Program *program);

// Appends the log of one of the driver's programs.
void append_drivers_log(Bytes *log, cl_program program, cl_device_id device);
