#include "answers/Answers.h"

namespace rostrum::lessons {
namespace {

Texel Premultiplied(Texel texel) { return {texel.Alpha * texel.Rgb, texel.Alpha}; }

Texel MixTwo(Texel first, Texel second, double t) {
    return {(1 - t) * first.Rgb + t * second.Rgb, (1 - t) * first.Alpha + t * second.Alpha};
}

Texel MixFour(Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between) {
    return MixTwo(MixTwo(topLeft, topRight, between.X), MixTwo(bottomLeft, bottomRight, between.X), between.Y);
}

Vector3D SolveSampleOver(Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                         Vector3D background) {
    const Texel sample = MixFour(Premultiplied(topLeft), Premultiplied(topRight), Premultiplied(bottomLeft),
                                 Premultiplied(bottomRight), between);
    return sample.Rgb + (1 - sample.Alpha) * background;
}

}  // namespace

Exercise<decltype(learner::SampleOver)> answers::SampleOver() {
    const Description about{
        .Number = 10,
        .Title = "Textures and alpha",
        .FileStem = "10-textures",
        .Function = "SampleOver",
        .InputNames = {"topLeft", "topRight", "bottomLeft", "bottomRight", "between", "background"}};
    Exercise<decltype(learner::SampleOver)> exercise(about, SolveSampleOver);
    exercise.Example = {{{1, 1, 0}, 1}, {{0, 0, 0}, 0}, {{1, 0, 0}, 1}, {{0, 0, 0}, 0}, {0.5, 0.25}, {1, 1, 1}};
    exercise.Invent = [](Dice& dice) -> decltype(exercise.Example) {
        const auto rgb = [&] { return Vector3D{dice.Share(), dice.Share(), dice.Share()}; };
        const auto texel = [&] { return Texel{rgb(), dice.Share()}; };
        return {texel(), texel(), texel(), texel(), {dice.Share(), dice.Share()}, rgb()};
    };

    exercise.Plant(
        {"dark fringe",
         "The hidden colour of clear texels got into the mix. Multiply each colour by its own alpha before you mix."},
        [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
           Vector3D background) -> Vector3D {
            const Texel sample = MixFour(topLeft, topRight, bottomLeft, bottomRight, between);
            return sample.Alpha * sample.Rgb + (1 - sample.Alpha) * background;
        });
    exercise.Plant({"alpha twice", "The mixed colour already holds its alpha. Add it as it is."},
                   [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                      Vector3D background) -> Vector3D {
                       const Texel sample = MixFour(Premultiplied(topLeft), Premultiplied(topRight),
                                                    Premultiplied(bottomLeft), Premultiplied(bottomRight), between);
                       return sample.Alpha * sample.Rgb + (1 - sample.Alpha) * background;
                   });
    exercise.Plant(
        {"never premultiplied", "This way of laying over needs colours that were multiplied by their alpha."},
        [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
           Vector3D background) -> Vector3D {
            const Texel sample = MixFour(topLeft, topRight, bottomLeft, bottomRight, between);
            return sample.Rgb + (1 - sample.Alpha) * background;
        });
    exercise.Plant({"background not covered", "Only 1 - alpha of the background shows through."},
                   [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                      Vector3D background) -> Vector3D {
                       const Texel sample = MixFour(Premultiplied(topLeft), Premultiplied(topRight),
                                                    Premultiplied(bottomLeft), Premultiplied(bottomRight), between);
                       return sample.Rgb + background;
                   });
    exercise.Plant({"transposed", "between.X mixes left with right, and between.Y mixes top with bottom."},
                   [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                      Vector3D background) -> Vector3D {
                       return SolveSampleOver(topLeft, topRight, bottomLeft, bottomRight, {between.Y, between.X},
                                              background);
                   });
    exercise.Plant({"flipped Y", "A texture's rows count downwards, so between.Y is 0 at the top."},
                   [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                      Vector3D background) -> Vector3D {
                       return SolveSampleOver(topLeft, topRight, bottomLeft, bottomRight, {between.X, 1 - between.Y},
                                              background);
                   });
    exercise.Plant({"weights backwards", "At t = 0 a mix is all its first value: (1 - t) * first + t * second."},
                   [](Texel topLeft, Texel topRight, Texel bottomLeft, Texel bottomRight, Vector2D between,
                      Vector3D background) -> Vector3D {
                       return SolveSampleOver(topLeft, topRight, bottomLeft, bottomRight, Vector2D{1, 1} - between,
                                              background);
                   });
    return exercise;
}

}  // namespace rostrum::lessons
