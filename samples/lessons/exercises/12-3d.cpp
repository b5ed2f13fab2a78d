// Read docs/lessons/12-3d.md, write the function, then try it:  ./run check 12
#include "Exercises.h"

namespace rostrum::lessons {

/// Where `point` appears to an upright camera at `eye` that looks at the point `target`, in pixels from the middle of
/// the picture with +Y up. `focalLength` is in pixels. Space has +X right, +Y up and +Z forward.
/// The point is in front of the camera, and the camera looks neither straight up nor straight down.
Vector2D learner::Project(Vector3D point, Vector3D eye, Vector3D target, double focalLength) {
    return NotWrittenYet();  // replace this line
}

}  // namespace rostrum::lessons
