#include "kit/Scenery.h"

namespace rostrum::lessons {
namespace {

void DrawHouse(Canvas& canvas, Vector2D foot, Color roof) {
    canvas.FillRect({foot + Vector2D{-16, 0}, foot + Vector2D{16, 22}}, Color{226, 214, 188});
    canvas.FillTriangle(foot + Vector2D{-20, 22}, foot + Vector2D{20, 22}, foot + Vector2D{0, 38}, roof);
    canvas.FillRect({foot + Vector2D{3, 0}, foot + Vector2D{11, 14}}, Color{96, 70, 52});
    canvas.FillRect({foot + Vector2D{-11, 8}, foot + Vector2D{-3, 16}}, colors::Blue);
}

void DrawFir(Canvas& canvas, Vector2D foot) {
    canvas.DrawLine(foot, foot + Vector2D{0, 8}, 4, Color{120, 88, 60});
    for (const double y : {6.0, 15.0})
        canvas.FillTriangle(foot + Vector2D{-11, y}, foot + Vector2D{11, y}, foot + Vector2D{0, y + 18},
                            Color{62, 140, 92});
}

}  // namespace

void DrawWarpedPaper(const View& view, const std::function<Vector2D(Vector2D)>& warp) {
    constexpr int reach = 12;
    for (int line = -reach; line <= reach; ++line) {
        view.Line({warp({line, -reach}), warp({line, reach})}, colors::Orange.Faded(0.25), 1);
        view.Line({warp({-reach, line}), warp({reach, line})}, colors::Orange.Faded(0.25), 1);
    }
}

void DrawRecipe(const View& view, Vector2D steps, Vector2D xAxis, Vector2D yAxis) {
    const Vector2D corner = steps.X * xAxis;
    view.Dashes({{0, 0}, corner}, colors::Red);
    view.Dashes({corner, corner + steps.Y * yAxis}, colors::Green);
    view.Arrow({0, 0}, xAxis, colors::Red);
    view.Arrow({0, 0}, yAxis, colors::Green);
}

void DrawVillage(const View& view, const Matrix3x3& matrix) {
    Canvas& canvas = view.GetCanvas();
    canvas.Push();
    canvas.Transform(matrix);
    canvas.FillRect({{-600, -600}, {600, 600}}, Color{40, 62, 54});
    view.Paper(50);
    canvas.FillEllipse({-75, -70}, {55, 32}, Color{56, 108, 160});
    DrawHouse(canvas, {55, 35}, colors::Red);
    DrawHouse(canvas, {135, 5}, colors::Orange);
    DrawHouse(canvas, {-70, 60}, colors::Purple);
    DrawHouse(canvas, {70, -110}, colors::Teal);
    DrawHouse(canvas, {190, 170}, colors::Blue);
    constexpr Vector2D firs[] = {{150, 85},  {85, -15},   {149, 165},  {20, 130}, {-30, 190},  {-120, 130}, {210, 40},
                                 {170, -70}, {-10, -150}, {-140, -10}, {90, 210}, {230, -130}, {-100, -170}};
    for (const Vector2D foot : firs) DrawFir(canvas, foot);
    canvas.DrawLine(FlagFoot, FlagFoot + Vector2D{0, 28}, 1.5, colors::White);
    canvas.FillTriangle(FlagFoot + Vector2D{0, 28}, FlagFoot + Vector2D{0, 16}, FlagFoot + Vector2D{17, 22},
                        colors::Red);
    canvas.Pop();
}

void DrawCameraFrame(const View& view, const Matrix3x3& worldFromView, Vector2D size) {
    const auto at = [&](double x, double y) { return worldFromView * Vector2D{x * size.X / 2, y * size.Y / 2}; };
    view.Line({at(-1, -1), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)}, colors::Yellow);
    view.GetCanvas().FillTriangle(at(-0.1, 1), at(0.1, 1), at(0, 1.15), colors::Yellow);
}

Color ToColor(Vector3D rgb) {
    const auto toByte = [](double share) {
        return static_cast<std::uint8_t>(share > 0 ? std::lround(255 * std::min(share, 1.0)) : 0);
    };
    return {toByte(rgb.X), toByte(rgb.Y), toByte(rgb.Z)};
}

}  // namespace rostrum::lessons
