// The handwritten math. It needs only the standard library.
#pragma once

#include <rostrum/math/MM.h>
#include <rostrum/math/Matrix3x3.h>
#include <rostrum/math/Rect.h>
#include <rostrum/math/Vector2D.h>
