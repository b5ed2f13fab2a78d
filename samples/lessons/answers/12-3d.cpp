#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector3D ToView3D(Vector3D point, Vector3D eye, Vector3D target) {
    const Vector3D look = (target - eye).Normalized();
    const Vector3D right = Cross(Vector3D{0, 1, 0}, look).Normalized();
    const Vector3D up = Cross(look, right);
    const Vector3D offset = point - eye;
    return {Dot(right, offset), Dot(up, offset), Dot(look, offset)};
}

Vector2D SolveProject(Vector3D point, Vector3D eye, Vector3D target, double focalLength) {
    const Vector3D view = ToView3D(point, eye, target);
    return view.GetXY() * (focalLength / view.Z);
}

}  // namespace

Exercise<decltype(learner::Project)> answers::Project() {
    const Description about{.Number = 12,
                            .Title = "The same idea in 3D",
                            .FileStem = "12-3d",
                            .Function = "Project",
                            .InputNames = {"point", "eye", "target", "focalLength"}};
    Exercise<decltype(learner::Project)> exercise(about, SolveProject);
    exercise.Example = {{3, 3, -1}, {0, 7, -8}, {0, 1, 0}, 400};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        // The eye is further from the target than the point is, which keeps the point in front.
        const Vector3D target{dice.Direction(5), dice.Direction(5).X};
        const Vector2D away = 4 * dice.Direction(3);
        const Vector3D eye = target + Vector3D{away.X, dice.Whole(-3, 9), away.Y};
        return {target + Vector3D{dice.Point(2), dice.Point(2).X}, eye, target, 100 * dice.Whole(2, 8)};
    };

    exercise.Plant(
        {"distance, not depth",
         "Dividing by the distance bends straight lines, like a fish-eye lens. Divide by the part along look."},
        [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
            return ToView3D(point, eye, target).GetXY() * (focalLength / Distance(point, eye));
        });
    exercise.Plant({"no perspective", "Far things must shrink: divide X and Y by the depth."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       return ToView3D(point, eye, target).GetXY() * focalLength;
                   });
    exercise.Plant({"wrong order", "Right came out as left, and up followed it. Right is Cross(sky, look)."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       return -SolveProject(point, eye, target, focalLength);
                   });
    exercise.Plant(
        {"mirrored",
         "Those are a right-handed world's axes. Here right is Cross(sky, look) and up is Cross(look, right)."},
        [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
            const Vector2D pixel = SolveProject(point, eye, target, focalLength);
            return {-pixel.X, pixel.Y};
        });
    exercise.Plant({"flipped Y", "Up came out as down. It is Cross(look, right), and the result keeps +Y up."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       const Vector2D pixel = SolveProject(point, eye, target, focalLength);
                       return {pixel.X, -pixel.Y};
                   });
    exercise.Plant({"right not normalised", "Cross(sky, look) gets shorter as the camera tilts. Normalise it."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       const Vector3D look = (target - eye).Normalized();
                       return SolveProject(point, eye, target, focalLength) * Cross(Vector3D{0, 1, 0}, look).Length();
                   });
    exercise.Plant({"sky used as up", "A camera that looks down has an up that leans forward. Use Cross(look, right)."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       const Vector3D view = ToView3D(point, eye, target);
                       return Vector2D{view.X, point.Y - eye.Y} * (focalLength / view.Z);
                   });
    exercise.Plant({"a point, not a direction", "The target is a place. The direction to it is target - eye."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       return SolveProject(point, eye, eye + target, focalLength);
                   });
    exercise.Plant({"eye not subtracted", "Move the world so that the eye is at the origin first: point - eye."},
                   [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) -> Vector2D {
                       return SolveProject(point + eye, eye, target, focalLength);
                   });
    return exercise;
}

}  // namespace rostrum::lessons
