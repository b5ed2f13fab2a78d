// The handwritten math. It needs only the standard library.
#pragma once

#include <rostrum/math/Basis.h>
#include <rostrum/math/Box.h>
#include <rostrum/math/MM.h>
#include <rostrum/math/Matrix3x3.h>
#include <rostrum/math/Matrix4x4.h>
#include <rostrum/math/Quaternion.h>
#include <rostrum/math/Ray.h>
#include <rostrum/math/Rect.h>
#include <rostrum/math/SquareMatrix.h>
#include <rostrum/math/Vector2D.h>
#include <rostrum/math/Vector3D.h>
#include <rostrum/math/Vector4D.h>
