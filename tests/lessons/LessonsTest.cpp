#include <gmock/gmock.h>
#include <rostrum/camera/Camera3D.h>
#include <rostrum/camera/Easing.h>
#include <rostrum/image/ImageFile.h>

#include <set>

#include "answers/Steps.h"
#include "core/File.h"
#include "kit/Scenery.h"
#include "programs/Programs.h"
#include "support/Support.h"

namespace rostrum::lessons {
namespace {

using testing::HasSubstr;

/// Calls `visit(exercise, program)` for each.
template <std::size_t Index = 0>
void ForEachLesson(const auto& visit) {
    {
        const auto exercise = std::get<Index>(answers::All)();
        SCOPED_TRACE(exercise.About.FileStem);
        EXPECT_EQ(exercise.About.Number, Index + 1);
        visit(exercise, std::get<Index>(programs::All));
    }
    if constexpr (Index + 1 < std::tuple_size_v<decltype(answers::All)>) ForEachLesson<Index + 1>(visit);
}

template <class Result, class... Inputs>
auto GetUnwritten(const Exercise<Result(Inputs...)>&) {
    return +[](Inputs...) -> Result { return NotWrittenYet(); };
}

/// The name that the checker gives to a function, or "right".
template <class Signature>
std::string Diagnose(const Exercise<Signature>& exercise, std::type_identity_t<Signature>* function) {
    const Verdict verdict = exercise.Check(function);
    return verdict.Result == Outcome::Passed ? "right" : verdict.ListNames();
}

/// The last frame of a program in a small window, after that input.
Image Play(auto program, auto yours, const char* script = "", int frames = 1) {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.GetPath() / "lesson.png";
    {
        Window window("Test", {.Width = 670,
                               .Height = 384,
                               .Frames = frames,
                               .Screenshot = file.string(),
                               .Script = InputScript(script)});
        program(window, yours);
    }
    return ReadImage(file);
}

/// Only the views, without the panel and the strip, whose words would differ anyway.
Image CropToViews(const Image& frame) {
    Image views(300, 300);
    for (int y = 0; y < views.GetHeight(); ++y) std::ranges::copy(frame.GetRow(y).first(300), views.GetRow(y).begin());
    return views;
}

TEST(Checker, PassesEverySolutionAndKnowsWhatIsUnwritten) {
    ForEachLesson([](const auto& exercise, auto) {
        EXPECT_EQ(exercise.Check(exercise.Solution).Result, Outcome::Passed);
        const Verdict unwritten = exercise.Check(GetUnwritten(exercise));
        EXPECT_EQ(unwritten.Result, Outcome::NotWritten);
        EXPECT_THAT(Report(exercise.About, unwritten), HasSubstr("exercises/" + exercise.About.FileStem + ".cpp"));
    });
}

TEST(Checker, GivesEachPlantedMistakeItsOwnName) {
    ForEachLesson([](const auto& exercise, auto) {
        std::set<std::string> names;
        for (std::size_t i = 0; i < exercise.Mistaken.size(); ++i) {
            EXPECT_EQ(Diagnose(exercise, exercise.Mistaken[i]), exercise.About.Mistakes[i].Name);
            EXPECT_TRUE(names.insert(exercise.About.Mistakes[i].Name).second);
        }
        EXPECT_GE(names.size(), 5U);
    });
}

TEST(Checker, ReportsTheInputAndBothResults) {
    const auto signBug = [](Vector2D at, double degrees, double z) -> Matrix3x3 {
        const double c = std::cos(MM::ToRadians(degrees)), s = std::sin(MM::ToRadians(degrees));
        return {{z * c, z * s, -z * (c * at.X - s * at.Y)}, {-z * s, z * c, -z * (s * at.X + c * at.Y)}, {0, 0, 1}};
    };
    const std::string report = Report(answers::ViewMatrix().About, answers::ViewMatrix().Check(signBug));
    EXPECT_THAT(report, HasSubstr("Mistake: the sign bug\n"));
    EXPECT_THAT(report, HasSubstr(R"(
    position  (100, 50)
    degrees   30
    zoom      2

    solution  | 1.732      1  -223.205 |
              |    -1  1.732    13.397 |
              |     0      0         1 |
    yours     | 1.732      1  -123.205 |
              |    -1  1.732  -186.603 |
              |     0      0         1 |
)"));
}

TEST(Checker, KnowsMistakesAsPeopleWriteThem) {
    EXPECT_EQ(Diagnose(answers::StepTowards(),
                       [](Vector2D from, Vector2D target, double step) {
                           return from +
                                  (target - from) / (target - from).Length() * step;  // NaN on the target as well
                       }),
              "overshoots");
    EXPECT_EQ(Diagnose(answers::StepTowards(),
                       [](Vector2D from, Vector2D target, double step) {
                           return from + (target - from) * step;  // and it never stops
                       }),
              "not normalised");
    EXPECT_EQ(Diagnose(answers::Rotate(),
                       [](Vector2D p, double angle) -> Vector2D {
                           return {p.X * std::cos(angle) - p.Y * std::sin(angle),
                                   p.X * std::sin(angle) + p.Y * std::cos(angle)};
                       }),
              "radians");
    EXPECT_EQ(Diagnose(answers::ScreenToWorld(),
                       [](Vector2D pixel, Vector2D size, Vector2D at, double degrees, double zoom) {
                           const Vector2D offset = ((pixel - size / 2) / zoom).Rotated(degrees);
                           return at + Vector2D{offset.X, -offset.Y};
                       }),
              "turned the wrong way");
    const auto upWithoutMinus = [](Vector2D at, double degrees, double z) -> Matrix3x3 {
        const double c = std::cos(MM::ToRadians(degrees)), s = std::sin(MM::ToRadians(degrees));
        return {{z * c, z * s, -z * (c * at.X + s * at.Y)}, {-z * s, z * c, -z * (s * at.X + c * at.Y)}, {0, 0, 1}};
    };
    EXPECT_EQ(Diagnose(answers::ViewMatrix(), upWithoutMinus), "lost minus");
}

TEST(Checker, NamesMistakesThatAreMadeTogether) {
    const auto camera = answers::ViewMatrix();
    const auto both = [](Vector2D at, double degrees, double zoom) { return S(1 / zoom) * R(degrees) * T(-at); };
    EXPECT_EQ(Diagnose(camera, both), "transposed + zoom inverted");
    EXPECT_THAT(Report(camera.About, camera.Check(both)),
                testing::AllOf(HasSubstr("It has 2 mistakes."), HasSubstr("Mistake: transposed\n"),
                               HasSubstr("Mistake: zoom inverted\n")));
    EXPECT_EQ(Diagnose(camera, [](Vector2D at, double degrees, double zoom) { return T(at) * R(-degrees) * S(zoom); }),
              "wrong order + moves with the camera");
    EXPECT_EQ(
        Diagnose(camera, [](Vector2D at, double degrees, double zoom) { return S(1 / zoom) * R(degrees) * T(at); }),
        "transposed + zoom inverted + moves with the camera");
    EXPECT_EQ(Diagnose(answers::PixelToWorld(),
                       [](int column, int row, int width, int height) {
                           const int middleX = width / 2, middleY = height / 2;
                           return Vector2D{column - middleX, row - middleY};
                       }),
              "flipped Y + corner, not centre + integer division");
    EXPECT_EQ(Diagnose(answers::Apply(),
                       [](Matrix2x2 m, Vector2D v) {
                           v.X = m.A * v.X + m.C * v.Y;
                           v.Y = m.B * v.X + m.D * v.Y;
                           return v;
                       }),
              "transposed + X overwritten");
    EXPECT_EQ(Diagnose(answers::PlaceChild(), [](Matrix3x3, Vector2D at, double degrees,
                                                 double scale) { return S(scale) * R(degrees) * T(at); }),
              "wrong order + parent forgotten");
    EXPECT_EQ(Diagnose(answers::ScreenToWorld(),
                       [](Vector2D pixel, Vector2D size, Vector2D at, double degrees, double zoom) {
                           return at + ((pixel - size / 2) * zoom).Rotated(degrees);
                       }),
              "flipped Y + zoom inverted");
}

/// Two mistakes may amount to one, or to two others. So what is named need not be the pair, but it is never more.
template <class Result, class... Inputs>
void ExpectEveryPairNamed(const Exercise<Result(Inputs...)>& exercise) {
    for (std::size_t second = 0; exercise.WithSlips && second < exercise.Mistaken.size(); ++second)
        for (std::size_t first = 0; first < second; ++first) {
            const Verdict verdict =
                exercise.Check([&](Inputs... inputs) { return exercise.Imitate({first, second}, inputs...); });
            EXPECT_EQ(verdict.Result, Outcome::KnownMistake) << first << " and " << second;
            EXPECT_LE(verdict.Found.size(), 2U) << first << " and " << second;
        }
}

TEST(Checker, NamesEveryPairOfMistakes) {
    ForEachLesson([](const auto& exercise, auto) { ExpectEveryPairNamed(exercise); });
}

TEST(Checker, ForgivesFloatsAndNamesNothingItDoesNotKnow) {
    EXPECT_EQ(Diagnose(answers::ViewMatrix(),
                       [](Vector2D at, double degrees, double z) -> Matrix3x3 {
                           const float radians = static_cast<float>(degrees) * 3.14159F / 180;
                           const double c = std::cos(radians), s = std::sin(radians);
                           return {{z * c, z * s, -z * (c * at.X + s * at.Y)},
                                   {-z * s, z * c, z * (s * at.X - c * at.Y)},
                                   {0, 0, 1}};
                       }),
              "right");
    EXPECT_EQ(answers::Rotate().Check([](Vector2D, double) { return Vector2D{MM::Infinity, 7}; }).Result,
              Outcome::OtherMistake);
    EXPECT_EQ(answers::Rotate().Check([](Vector2D p, double degrees) { return 1.01 * p.Rotated(degrees); }).Result,
              Outcome::OtherMistake);
}

// The engine was written apart from the answers, and is tested against oracles of its own.
TEST(Answers, AgreeWithTheEngine) {
    EXPECT_EQ(Diagnose(answers::PixelToWorld(),
                       [](int column, int row, int width, int height) {
                           const Viewport screen{width, height};
                           Camera2D camera;  // the lesson's origin is the exact middle, in an odd size too
                           camera.Fit(Rect::FromCentre({}, screen.GetSize()), screen);
                           return camera.ScreenToWorld({column + 0.5, row + 0.5}, screen);
                       }),
              "right");
    EXPECT_EQ(Diagnose(answers::AheadAndLeft(),
                       [](Vector2D guard, Vector2D facing, Vector2D thief) {
                           return Camera2D(guard, facing.Angle(), 1).GetViewMatrix() * thief;
                       }),
              "right");
    EXPECT_EQ(Diagnose(answers::Rotate(), [](Vector2D p, double degrees) { return p.Rotated(degrees); }), "right");
    EXPECT_EQ(Diagnose(answers::Apply(),
                       [](Matrix2x2 m, Vector2D v) { return Matrix3x3{{m.A, m.B, 0}, {m.C, m.D, 0}, {0, 0, 1}} * v; }),
              "right");
    EXPECT_EQ(
        Diagnose(answers::PlaceChild(), [](Matrix3x3 parent, Vector2D at, double degrees,
                                           double scale) { return parent * Matrix3x3::Placement(at, degrees, scale); }),
        "right");
    EXPECT_EQ(Diagnose(answers::ViewMatrix(), [](Vector2D at, double degrees,
                                                 double zoom) { return Camera2D(at, degrees, zoom).GetViewMatrix(); }),
              "right");
    EXPECT_EQ(Diagnose(answers::ScreenToWorld(),
                       [](Vector2D pixel, Vector2D size, Vector2D at, double degrees, double zoom) {
                           return Camera2D(at, degrees, zoom)
                               .ScreenToWorld(pixel, {static_cast<int>(size.X), static_cast<int>(size.Y)});
                       }),
              "right");
    EXPECT_EQ(Diagnose(answers::Barycentric(),
                       [](Vector2D a, Vector2D b, Vector2D c, Vector2D p) -> Vector3D {
                           const Vector2D steps = *Matrix3x3::FromAxes(b - a, c - a, a).Inverse() * p;
                           return {1 - steps.X - steps.Y, steps.X, steps.Y};
                       }),
              "right");
    EXPECT_EQ(Diagnose(answers::Follow(),
                       [](Vector2D camera, Vector2D target, double rate, double seconds) -> Vector2D {
                           return {Damp(camera.X, target.X, target.X, rate, seconds),
                                   Damp(camera.Y, target.Y, target.Y, rate, seconds)};
                       }),
              "right");
    EXPECT_EQ(Diagnose(answers::Project(),
                       [](Vector3D point, Vector3D eye, Vector3D target, double focalLength) {
                           const Viewport screen{800, 600};
                           const Projection lens{.FieldOfView = 2 * Vector2D{focalLength, 300}.Angle()};
                           return screen.ScreenToView(
                               Camera3D::LookingAt(eye, target, lens).WorldToScreen(point, screen).value());
                       }),
              "right");
}

// Premultiplying is right because it is the same as laying each texel over the background first, and then mixing.
TEST(Answers, SamplingIsMixingWhatEachTexelWouldShow) {
    const auto overFirst = [](Texel a, Texel b, Texel c, Texel d, Vector2D t, Vector3D background) {
        const auto over = [&](Texel texel) { return MM::Lerp(background, texel.Rgb, texel.Alpha); };
        return MM::Lerp(MM::Lerp(over(a), over(b), t.X), MM::Lerp(over(c), over(d), t.X), t.Y);
    };
    EXPECT_EQ(Diagnose(answers::SampleOver(), overFirst), "right");
}

TEST(Answers, TheAreaToTheRightIsWhatSamplingGives) {
    EXPECT_EQ(Diagnose(answers::AreaToTheRight(),
                       [](Vector2D from, Vector2D to, int column) {
                           constexpr int strips = 8;
                           double area = 0;
                           for (int i = 0; i < strips; ++i) {
                               const double edge = MM::Lerp(from, to, (i + 0.5) / strips).X;
                               for (int sample = 0; sample < 64; ++sample)
                                   if (column + (sample + 0.5) / 64 > edge) area += (to.Y - from.Y) / (strips * 64);
                           }
                           return area;
                       }),
              "right");
}

TEST(Answers, ARowsPlanIsWhatCountingPixelsGives) {
    EXPECT_EQ(Diagnose(answers::PlanRow(),
                       [](Blocks visible, int left, int right, bool isOpaque) {
                           std::array<int, BlocksInRow> pixels{};
                           for (int x = left; x < right; ++x) ++pixels.at(x / 4);
                           RowPlan plan{0, 0};
                           for (int column = 0; column < BlocksInRow; ++column) {
                               const Blocks bit = visible & (1U << column);
                               if (pixels.at(column) > 0) plan.Paint += bit;
                               if (pixels.at(column) < 4 || !isOpaque) plan.Visible += bit;
                           }
                           return plan;
                       }),
              "right");
}

TEST(Pages, GiveTheResultOfTheirExampleAndNameTheClassicMistake) {
    ForEachLesson([](const auto& exercise, auto) {
        std::string page = ReadWholeFile(std::filesystem::path(LESSON_PAGES) / (exercise.About.FileStem + ".md"));
        for (std::size_t at = 0; (at = page.find("−", at)) != std::string::npos;)
            page.replace(at, std::string_view("−").size(), "-");
        EXPECT_THAT(page, HasSubstr("**" + exercise.About.Mistakes[0].Name + "**"));

        const Value result = std::apply(exercise.Solution, exercise.Example);
        const auto isPrinted = [&](int decimals) {
            if (result.GetRows().size() == 2)
                return page.find(result.ToLines(0)[0] + '\n' + result.ToLines(0)[1]) != std::string::npos;
            if (result.GetRows().size() == 1)
                return page.find("**" + result.ToLines(decimals)[0] + "**") != std::string::npos;
            return std::ranges::all_of(result.GetRows(), [&](const std::vector<double>& row) {
                return page.find(ToText(row[0], decimals) + " & " + ToText(row[1], decimals) + " & " +
                                 ToText(row[2], decimals)) != std::string::npos;
            });
        };
        EXPECT_TRUE(isPrinted(2) || isPrinted(3) || isPrinted(4)) << result.ToLines(4)[0];
    });
}

// The site shows the code that a link's title quotes.
TEST(Pages, QuoteWordsThatTheEngineStillHas) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(LESSON_PAGES)) {
        const std::string page = ReadWholeFile(entry.path());
        constexpr std::string_view mark = " \"quote: ";
        for (std::size_t at = page.find(mark); at != std::string::npos; at = page.find(mark, at + 1), ++count) {
            const std::size_t file = page.rfind('(', at) + 1, words = at + mark.size();
            EXPECT_THAT(ReadWholeFile(entry.path().parent_path() / page.substr(file, at - file)),
                        HasSubstr(page.substr(words, page.find('"', words) - words)))
                << entry.path();
        }
    }
    EXPECT_GT(count, 0);
}

TEST(Programs, DrawWithTheFunctionThatIsChosen) {
    ForEachLesson([](const auto& exercise, auto program) {
        const auto views = [&](auto yours, const char* script) { return CropToViews(Play(program, yours, script)); };
        const Image right = views(GetUnwritten(exercise), ""), mistaken = views(exercise.Solution, "0 tap 'm'");
        EXPECT_NE(right, views(GetUnwritten(exercise), "0 tap 'y'")) << "NaN draws nothing";
        EXPECT_EQ(views(exercise.Mistaken[0], ""), mistaken) << "it starts with the learner's, once that is written";
        EXPECT_NE(right, mistaken);
    });
}

TEST(Programs, TheNumbersAndTheKnobsAreNotCutOffByAView) {
    ForEachLesson([](const auto& exercise, auto program) {
        const Image frame = Play(program, exercise.Solution);
        int inked = 0;  // in the panel, below its sliders
        for (int y = 185; y < 290; ++y)
            for (int x = 310; x < frame.GetWidth(); ++x) inked += frame.GetPixel(x, y) != theme::Chrome ? 1 : 0;
        EXPECT_GT(inked, 100);
    });
    const Image camera = Play(programs::ViewMatrix, answers::ViewMatrix().Solution);
    EXPECT_EQ(camera.GetPixel(535, 87), theme::Ink) << "the middle of the angle's knob";
}

TEST(Programs, TheSignBugHidesUntilTheCameraIsBothMovedAndTurned) {
    const auto exercise = answers::ViewMatrix();
    const auto isHidden = [&](const char* script) {
        return test::IsNear(CropToViews(Play(programs::ViewMatrix, exercise.Solution, script, 4)),
                            CropToViews(Play(programs::ViewMatrix, exercise.Mistaken[0], script, 4)), 2);
    };
    EXPECT_FALSE(isHidden(""));
    EXPECT_TRUE(isHidden("0 move 91 158; 1 press MouseLeft; 2 move 55.4 176; 3 release MouseLeft"))
        << "dragged to the origin";
    EXPECT_TRUE(isHidden("0 move 522 87; 1 press MouseLeft; 3 release MouseLeft")) << "the angle's slider at 0";
}

TEST(Programs, AMistakeShowsEvenIfTheCameraWasLeftHalfUndone) {
    const auto views = [](const std::string& script) {
        return CropToViews(Play(programs::ViewMatrix, answers::ViewMatrix().Solution, script.c_str(), 5));
    };
    const std::string halfUndone = "0 move 522 143; 1 press MouseLeft; 2 release MouseLeft";
    EXPECT_NE(views(halfUndone), views(""));
    EXPECT_EQ(views(halfUndone + "; 3 tap 'm'"), views("3 tap 'm'"));
}

TEST(Programs, AButtonDoesWhatItsKeyDoes) {
    const auto views = [](const char* script) {
        return CropToViews(Play(programs::ViewMatrix, answers::ViewMatrix().Solution, script, 4));
    };
    EXPECT_EQ(views("0 move 360 345; 1 tap MouseLeft"), views("1 tap 'm'"));
    EXPECT_NE(views("0 move 360 345; 1 tap MouseLeft"), views(""));
}

TEST(Programs, TheArrowKeysMoveEveryKnob) {
    ForEachLesson([](const auto& exercise, auto program) {
        const auto play = [&](const char* script) { return Play(program, exercise.Solution, script, 3); };
        EXPECT_NE(play("1 tap 'h'; 2 tap Left"), play("1 tap 'h'"));
    });
    const auto exercise = answers::ViewMatrix();
    const char* const toZeroDegrees = "1 tap Left; 1 tap Left; 1 tap Left; 1 tap Left; 1 tap Left; 1 tap Left";
    EXPECT_TRUE(test::IsNear(CropToViews(Play(programs::ViewMatrix, exercise.Solution, toZeroDegrees, 3)),
                             CropToViews(Play(programs::ViewMatrix, exercise.Mistaken[0], toZeroDegrees, 3)), 2));
}

TEST(Programs, PickingKeepsThePagesExampleUntilThePointerMoves) {
    const auto play = [](const char* script) {
        return Play(programs::ScreenToWorld, answers::ScreenToWorld().Solution, script, 3);
    };
    EXPECT_EQ(play("0 move 200 180"), play(""));
    EXPECT_NE(play("0 move 200 180; 1 move 201 180"), play(""));
}

}  // namespace
}  // namespace rostrum::lessons
