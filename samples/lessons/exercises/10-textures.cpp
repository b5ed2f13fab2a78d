// Read docs/lessons/10-textures.md, write the function, then try it:  ./run check 10
#include "Exercises.h"

namespace rostrum::lessons {

/// The colour of a pixel that falls between four texels, laid over an opaque background.
/// `between` runs from (0, 0) at the top left texel to (1, 1) at the bottom right one.
/// A texel has a `Rgb` and an `Alpha`, not yet multiplied together. A colour is red, green and blue as X, Y and Z.
Vector3D learner::SampleOver(Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                             Vector3D background) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
