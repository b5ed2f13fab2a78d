// Read docs/lessons/09-triangles.md, write the function, then try it:  ./run check 9
#include "Exercises.h"

namespace rostrum::lessons {

/// The weights of a, b and c, as X, Y and Z, that add up to 1 and mix the three corners into `p`.
/// The corners may run either way round, but never lie on one line. `p` may be outside.
Vector3D learner::Barycentric(Vector2D a, Vector2D b, Vector2D c, Vector2D p) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
