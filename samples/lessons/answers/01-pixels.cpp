#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Vector2D SolvePixelToWorld(int column, int row, int width, int height) {
    return {column + 0.5 - width / 2.0, height / 2.0 - (row + 0.5)};
}

}  // namespace

Exercise<decltype(learner::PixelToWorld)> answers::PixelToWorld() {
    const Description about{.Number = 1,
                            .Title = "Pixels and axes",
                            .FileStem = "01-pixels",
                            .Function = "PixelToWorld",
                            .InputNames = {"column", "row", "width", "height"}};
    Exercise<decltype(learner::PixelToWorld)> exercise(about, SolvePixelToWorld);
    exercise.Example = {11, 2, 15, 9};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const int width = dice.Whole(2, 40), height = dice.Whole(2, 30);
        return {dice.Whole(0, width - 1), dice.Whole(0, height - 1), width, height};
    };

    exercise.Plant(
        {"flipped Y", "Rows count downwards and the world's Y counts upwards, so the row has to be subtracted."},
        [](int column, int row, int width, int height) -> Vector2D {
            return {column + 0.5 - width / 2.0, row + 0.5 - height / 2.0};
        });
    exercise.Plant(
        {"corner, not centre", "That is the pixel's top left corner. Its centre is at (column + 0.5, row + 0.5)."},
        [](int column, int row, int width, int height) -> Vector2D {
            return {column - width / 2.0, height / 2.0 - row};
        });
    exercise.Plant({"integer division", "In C++, 15 / 2 is 7, because both are whole numbers. Divide by 2.0."},
                   [](int column, int row, int width, int height) -> Vector2D {
                       return {column + 0.5 - std::floor(width / 2.0), std::floor(height / 2.0) - (row + 0.5)};
                   });
    exercise.Plant({"half on the wrong side",
                    "The half belongs to the row, so it is flipped with it: subtract (row + 0.5) as a whole."},
                   [](int column, int row, int width, int height) -> Vector2D {
                       return {column + 0.5 - width / 2.0, height / 2.0 - row + 0.5};
                   });
    exercise.Plant({"origin left in the corner",
                    "The world's origin is in the middle of the screen, so measure from (width / 2, height / 2)."},
                   [](int column, int row, int, int) -> Vector2D { return {column + 0.5, -(row + 0.5)}; });
    return exercise;
}

}  // namespace rostrum::lessons
