#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolveApply(Matrix2x2 m, Vector2D v) {
    const Vector2D first{m.A, m.C}, second{m.B, m.D};
    return v.X * first + v.Y * second;
}

enum class ApplySlip { Transposed, ColumnsSwapped, DiagonalOnly, XOverwritten, RotationsMinus };

Vector2D AttemptApply(Slips slips, Matrix2x2 m, Vector2D v) {
    using enum ApplySlip;
    if (slips.Has(Transposed)) std::swap(m.B, m.C);
    if (slips.Has(DiagonalOnly)) m = {m.A, 0, 0, m.D};
    if (slips.Has(RotationsMinus)) m.B = -m.B;
    const auto step = [&](double first, double second) {
        return slips.Has(ColumnsSwapped) ? first * v.Y + second * v.X : first * v.X + second * v.Y;
    };
    const double x = step(m.A, m.B);
    if (slips.Has(XOverwritten)) v.X = x;
    return {x, step(m.C, m.D)};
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

    using enum ApplySlip;
    exercise.Plant<AttemptApply, Transposed>(
        {"transposed", "That steps along the rows. The axes land on the columns, which are (A, C) and (B, D)."});
    exercise.Plant<AttemptApply, ColumnsSwapped>(
        {"columns swapped", "X counts steps along the first column, (A, C), and Y along the second, (B, D)."});
    exercise.Plant<AttemptApply, DiagonalOnly>(
        {"diagonal only", "That can only stretch. B and C are what lets X and Y feed into each other."});
    exercise.Plant<AttemptApply, XOverwritten>(
        {"X overwritten", "The new Y was worked out from the new X. Keep the old vector until you have both."});
    exercise.Plant<AttemptApply, RotationsMinus>(
        {"a rotation's minus", "A rotation's minus is inside its matrix, in B. The formula itself only adds."});
    return exercise;
}

}  // namespace rostrum::lessons
