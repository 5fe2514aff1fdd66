// Finds the OpenCL platform that a user most likely means.
#pragma once

// Has Mesa offer all its devices, unless the user chose among them. Call it before any of OpenCL.
void enable_mesa(void);

// The name of the best platform that has a device. Ends the program if there is none.
const char *choose_platform(void);
