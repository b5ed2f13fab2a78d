#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

/// Twice the signed area that `p` makes with the edge opposite each corner.
Vector3D GetAreas(Vector2D a, Vector2D b, Vector2D c, Vector2D p) {
    return {Cross(b - p, c - p), Cross(c - p, a - p), Cross(a - p, b - p)};
}

Vector3D SolveBarycentric(Vector2D a, Vector2D b, Vector2D c, Vector2D p) {
    return GetAreas(a, b, c, p) / Cross(b - a, c - a);
}

}  // namespace

Exercise<decltype(learner::Barycentric)> answers::Barycentric() {
    const Description about{.Number = 9,
                            .Title = "Filling a triangle",
                            .FileStem = "09-triangles",
                            .Function = "Barycentric",
                            .InputNames = {"a", "b", "c", "p"}};
    Exercise<decltype(learner::Barycentric)> exercise(about, SolveBarycentric);
    exercise.Example = {{0, 0}, {16, 0}, {4, 12}, {8.5, 4.5}};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const Vector2D a = dice.Point(9), edge = dice.Direction(8);
        const Vector2D steps = dice.Direction(2);
        const Vector2D c = a + steps.X * edge + steps.Y * edge.Perpendicular();
        return {a, a + edge, c, dice.Point(9)};
    };

    exercise.Plant(
        {"wrong corner", "A corner's weight comes from the edge opposite it: a's from b and c, not from a and b."},
        [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D {
            const Vector3D weights = GetAreas(a, b, c, p) / Cross(b - a, c - a);
            return {weights.Z, weights.X, weights.Y};
        });
    exercise.Plant(
        {"signs dropped", "Without their signs, the areas cannot say that a point is outside. Leave out std::abs."},
        [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D {
            const Vector3D weights = GetAreas(a, b, c, p) / Cross(b - a, c - a);
            return {std::abs(weights.X), std::abs(weights.Y), std::abs(weights.Z)};
        });
    exercise.Plant({"one winding only",
                    "For clockwise corners all three areas are negative. Divide by the whole area with its sign, and "
                    "they cancel."},
                   [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D {
                       return GetAreas(a, b, c, p) / std::abs(Cross(b - a, c - a));
                   });
    exercise.Plant(
        {"wrong order",
         "The parts are measured one way round and the whole the other. Keep a, b, c in that circle everywhere."},
        [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D {
            return GetAreas(a, b, c, p) / Cross(c - a, b - a);
        });
    exercise.Plant({"not divided", "Those are areas. Divide by the whole triangle's, so that they add up to 1."},
                   [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D { return GetAreas(a, b, c, p); });
    exercise.Plant(
        {"halved once", "A cross product is twice a triangle's area. Halve the parts and the whole, or neither."},
        [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D {
            return GetAreas(a, b, c, p) / (Cross(b - a, c - a) / 2);
        });
    return exercise;
}

}  // namespace rostrum::lessons
