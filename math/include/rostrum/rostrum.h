// All of Rostrum that the program is built against: the math, and the engine unless Rostrum::math is used alone.
#pragma once

#include <rostrum/math.h>

#if __has_include(<rostrum/engine.h>)
#include <rostrum/engine.h>
#endif
