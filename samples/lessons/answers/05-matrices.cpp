#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveApply(Matrix2x2 m, Vector2D v) {
    const Vector2D first{m.A, m.C}, second{m.B, m.D};
    return v.X * first + v.Y * second;
}

}  // namespace

Exercise<decltype(learner::Apply)> answers::Apply() {
    const Description about{.Number = 5,
                            .Title = "A matrix is its columns",
                            .FileStem = "05-matrices",
                            .Function = "Apply",
                            .InputNames = {"m", "v"}};
    Exercise<decltype(learner::Apply)> exercise(about, SolveApply);
    exercise.Example = {{2, -1, 1, 1}, {3, 2}};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const Vector2D first = dice.Point(5), second = dice.Point(5);
        return {{first.X, second.X, first.Y, second.Y}, dice.Point(9)};
    };

    exercise.Plant(
        {"transposed", "That steps along the rows. The axes land on the columns, which are (A, C) and (B, D)."},
        [](Matrix2x2 m, Vector2D v) -> Vector2D { return v.X * Vector2D{m.A, m.B} + v.Y * Vector2D{m.C, m.D}; });
    exercise.Plant(
        {"columns swapped", "X counts steps along the first column, (A, C), and Y along the second, (B, D)."},
        [](Matrix2x2 m, Vector2D v) -> Vector2D { return v.Y * Vector2D{m.A, m.C} + v.X * Vector2D{m.B, m.D}; });
    exercise.Plant({"diagonal only", "That can only stretch. B and C are what lets X and Y feed into each other."},
                   [](Matrix2x2 m, Vector2D v) -> Vector2D { return {m.A * v.X, m.D * v.Y}; });
    exercise.Plant(
        {"X overwritten", "The new Y was worked out from the new X. Keep the old vector until you have both."},
        [](Matrix2x2 m, Vector2D v) -> Vector2D {
            v.X = m.A * v.X + m.B * v.Y;
            v.Y = m.C * v.X + m.D * v.Y;
            return v;
        });
    exercise.Plant(
        {"a rotation's minus", "A rotation's minus is inside its matrix, in B. The formula itself only adds."},
        [](Matrix2x2 m, Vector2D v) -> Vector2D { return {m.A * v.X - m.B * v.Y, m.C * v.X + m.D * v.Y}; });
    return exercise;
}

}  // namespace rostrum::lessons
