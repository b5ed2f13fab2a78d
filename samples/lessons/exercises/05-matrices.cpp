// Read docs/lessons/05-matrices.md, write the function, then try it:  ./run check 5
#include "Exercises.h"

namespace rostrum::lessons {

/// Where the matrix sends `v`. Its four numbers are laid out as    | m.A  m.B |
///                                                                 | m.C  m.D |
Vector2D learner::Apply(Matrix2x2 m, Vector2D v) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
