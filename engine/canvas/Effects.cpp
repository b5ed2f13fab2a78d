#include "canvas/Effects.h"

#include <cmath>
#include <ranges>

#include "canvas/Groups.h"
#include "canvas/Paints.h"

namespace rostrum {
namespace {

/// A blur wider than this many pixels is recorded at a smaller scale, so that its margin stays small.
constexpr double WidestBlur = 128;
/// A shadow's content has to stay sharp, so its margin is simply cut off here. Past it, the pass's edge is repeated.
constexpr int WidestMargin = 512;
/// A blur hides detail that is this much finer than its deviation, so passes inside it need none.
constexpr double HiddenDetail = 8;

/// The deviation across and down, in pixels, of a round Gaussian under a transform.
Vector2D GetPixelDeviation(const Matrix3x3& m, double deviation) {
    const auto along = [&](std::size_t row) {
        return std::min(deviation * Vector2D{m(row, 0), m(row, 1)}.Length(), 1e30);
    };
    return deviation > 0 && m.IsFinite() ? Vector2D{along(0), along(1)} : Vector2D{};
}

double GetLarger(Vector2D v) { return std::max(v.X, v.Y); }

// Blurs add their variances. Each halving weighs four pixels by (1, 3, 3, 1) / 8, a variance of 3/4, which over all of
// them sums to (side² - 1) / 4. Magnifying with the linear filter adds 1/6 of a halved pixel squared.
BlurPlan PlanBlur(Vector2D deviation) {
    constexpr double WidestKernel = 64;
    BlurPlan plan;
    // The narrower way decides, unless that would leave the other too wide for a kernel.
    const int byNarrower = std::ilogb(std::max(std::min(deviation.X, deviation.Y), 1.0)) - 1;
    const int byWider = std::ilogb(std::max(GetLarger(deviation), 1.0) / WidestKernel) + 1;
    plan.Halvings = std::clamp(std::max(byNarrower, byWider), 0, 9);
    const double side = 1 << plan.Halvings;
    const double spent = plan.Halvings == 0 ? 0 : (side * side - 1) / 4 + side * side / 6;
    const auto getRest = [&](double whole) {
        return std::min(std::sqrt(std::max(whole * whole - spent, 0.0)) / side, WidestKernel);
    };
    plan.Deviation = {getRest(deviation.X), getRest(deviation.Y)};
    return plan;
}

/// In halved pixels.
int GetReach(const BlurPlan& plan) {
    return static_cast<int>(std::ceil(GaussianReach * GetLarger(plan.Deviation))) + 1;
}

/// The rows of `box` from `top` up to `bottom`, or if it has none of those, its nearest one.
PixelBox KeepRows(PixelBox box, double top, double bottom) {
    const int first = static_cast<int>(std::clamp<double>(std::floor(top), box.Top, box.Bottom - 1));
    return {box.Left, first, box.Right, static_cast<int>(std::clamp<double>(std::ceil(bottom), first + 1, box.Bottom))};
}

/// Finds the bands of a pass and of its textures. `shown` is the enclosing band, in the pass's pixels.
void PlanBands(EffectPass& pass, const Rect& shown) {
    constexpr int FilterReach = 2;  // in halved pixels: of all the halvings together, and of magnifying again
    const PixelBox frame = pass.List.GetFrame();
    pass.Band = PixelBox::Empty();
    const auto include = [&](BlurPlan& plan, double offset) {
        const int side = 1 << plan.Halvings;
        plan.Band = KeepRows(HalveBox(frame, plan.Halvings), (shown.Min.Y - offset) / side - FilterReach,
                             (shown.Max.Y - offset) / side + FilterReach);
        const PixelBox read = plan.Band.Grown(GetReach(plan) + FilterReach);
        pass.Band = pass.Band.Including(KeepRows(frame, read.Top * side, read.Bottom * side));
    };
    include(pass.Picture, 0);
    if (pass.ShadowShape) include(*pass.ShadowShape, pass.ShadowOffset.Y);
    pass.Band.Top -= pass.Band.Top % BandAlignment;
}

/// Gives one of a pass's textures its area, and draws it.
void DrawOutput(Recorder& recorder, std::size_t passIndex, bool shadow, PixelBox content) {
    EffectPass& pass = *recorder.Passes[passIndex];
    BlurPlan& plan = shadow ? *pass.ShadowShape : pass.Picture;
    const PixelBox frame = HalveBox(pass.List.GetFrame(), plan.Halvings);
    const PixelBox blurred = HalveBox(content, plan.Halvings).Grown(GetReach(plan)).Intersection(frame);
    plan.Area = KeepRows(blurred, plan.Band.Top, plan.Band.Bottom);

    // The command is that of the whole picture, so that whatever depends on its bounds is the same in every band.
    const Vector2D offset = shadow ? pass.ShadowOffset : Vector2D{};
    const Matrix3x3 pixelFromHalved =
        pass.OuterFromPass * Matrix3x3::Translation(offset) * Matrix3x3::Scale(1 << plan.Halvings);
    // Where the pass's frame has cut the texture short, its edge goes on.
    Rect pixels = blurred.ToRect().Transformed(pixelFromHalved);
    if (blurred.Left == frame.Left) pixels.Min.X = -MM::Infinity;
    if (blurred.Top == frame.Top) pixels.Min.Y = -MM::Infinity;
    if (blurred.Right == frame.Right) pixels.Max.X = MM::Infinity;
    if (blurred.Bottom == frame.Bottom) pixels.Max.Y = MM::Infinity;

    Command& command = recorder.StartCommand();
    if (!recorder.SetBounds(command, GetTouchedPixels(ToFixed(pixels)))) return;
    CommitWithEffectOutput(recorder, command, GetEffectOutput(passIndex, shadow), plan.Area,
                           pixelFromHalved * Matrix3x3::Translation({plan.Area.Left, plan.Area.Top}),
                           shadow ? pass.ShadowTint : colors::White);
}

}  // namespace

PixelBox FindBand(const Recorder& recorder) {
    if (!recorder.Band) return recorder.List.GetFrame();
    for (const SavedState& saved : std::views::reverse(recorder.Saved))
        if (saved.Group.Pass) return recorder.Passes[*saved.Group.Pass]->Band;
    return KeepRows(recorder.Frame, recorder.Band->Y, recorder.Band->Y + recorder.Band->Height);
}

void OpenEffectPass(Recorder& recorder, const GroupOptions& options) {
    const PixelBox outerBand = FindBand(recorder);
    if (recorder.PassCount == recorder.Passes.size()) recorder.Passes.push_back(std::make_unique<EffectPass>());
    EffectPass& pass = *recorder.Passes[recorder.PassCount];
    SaveForGroup(recorder).Pass = recorder.PassCount;
    ++recorder.PassCount;

    CanvasState& state = recorder.State;
    const Vector2D blur = GetPixelDeviation(state.PixelFromLocal, options.Blur);
    const PixelBox visible = state.Clips.Outer;
    // The margins of nested passes add up. Past one of the widest, a blur pays for them in scale. What has to stay
    // sharp gets no more margin instead.
    const double fit = std::min((recorder.Frame.Right + 2.0 * WidestMargin) / std::max(visible.GetWidth(), 1),
                                (recorder.Frame.Bottom + 2.0 * WidestMargin) / std::max(visible.GetHeight(), 1));
    const double scale = std::min({1.0, options.Blur > 0 ? fit : 1, WidestBlur / std::max(GetLarger(blur), 1.0),
                                   HiddenDetail / std::max(state.EnclosingBlur, 1.0)});
    const Vector2D deviation = scale * blur;
    pass.Picture = PlanBlur(deviation);
    pass.ShadowShape.reset();
    double reach = GaussianReach * GetLarger(deviation);
    if (const std::optional<Shadow>& shadow = options.DropShadow) {
        const Vector2D own = GetPixelDeviation(state.PixelFromLocal, shadow->Blur);
        const Vector2D offset = scale * state.PixelFromLocal.TransformDirection(shadow->Offset);
        const Vector2D both = scale * Vector2D{Vector2D{own.X, blur.X}.Length(), Vector2D{own.Y, blur.Y}.Length()};
        if (offset.IsFinite()) {
            pass.ShadowShape = PlanBlur(both);
            pass.ShadowOffset = offset;
            pass.ShadowTint = shadow->Tint;
            reach = GaussianReach * GetLarger(both) + std::max(std::abs(offset.X), std::abs(offset.Y));
        }
    }

    const auto scaleSide = [scale](int side) { return std::max(static_cast<int>(std::ceil(side * scale)), 1); };
    const int width = scaleSide(visible.GetWidth());
    const int height = scaleSide(visible.GetHeight());
    const int wanted =
        options.Blur == 0 && fit < 1 ? 0 : static_cast<int>(std::min<double>(std::ceil(reach) + 2, WidestMargin));
    const int margin = std::min(wanted, (MaxImageSide - std::max(width, height)) / 2);
    const Matrix3x3 passFromOuter = Matrix3x3::Translation({margin, margin}) * Matrix3x3::Scale(scale) *
                                    Matrix3x3::Translation({-visible.Left, -visible.Top});
    pass.OuterFromPass = Matrix3x3::Translation({visible.Left, visible.Top}) * Matrix3x3::Scale(1 / scale) *
                         Matrix3x3::Translation({-margin, -margin});
    pass.OuterPixelFromScreen = recorder.PixelFromScreen;
    pass.Content = {};
    pass.List.Clear(0);
    pass.List.Width = width + 2 * margin;
    pass.List.Height = height + 2 * margin;
    PlanBands(pass, recorder.Band ? outerBand.ToRect().Transformed(passFromOuter) : Rect{}.Grown(MM::Infinity));

    std::swap(recorder.List, pass.List);
    recorder.PixelFromScreen = passFromOuter * recorder.PixelFromScreen;
    state.PixelFromLocal = Compose(passFromOuter, state.PixelFromLocal);
    state.LocalView = Rect{}.Grown(MM::Infinity);
    state.Clips = ClipState::OfFrame(visible.IsEmpty() ? PixelBox{} : recorder.List.GetFrame());
    state.ClipsOutsideViewport = state.Clips;
    state.ViewOutsidePass = state.View.GetBounds();
    state.EnclosingBlur = Vector2D{scale * state.EnclosingBlur, std::min(deviation.X, deviation.Y)}.Length();
}

void CloseEffectPass(Recorder& recorder) {
    const std::size_t index = *recorder.Saved.back().Group.Pass;
    EffectPass& pass = *recorder.Passes[index];
    DrawList& outer = pass.List;
    outer.Commands.Reserve(outer.Commands.GetSize() + 2);
    outer.Shadings.Reserve(outer.Shadings.GetSize() + 2);
    if (outer.Textures.capacity() < outer.Textures.size() + 2) outer.Textures.reserve(2 * outer.Textures.size() + 2);

    const PixelBox frame = recorder.List.GetFrame();
    const PixelBox content = GetDrawnBounds(recorder.List, 0).Intersection(frame);
    DiscardEffectPass(recorder);
    if (content.IsEmpty()) return;
    pass.Content = KeepRows(content, pass.Band.Top, pass.Band.Bottom);
    if (pass.ShadowShape) DrawOutput(recorder, index, true, content);
    DrawOutput(recorder, index, false, content);
}

void DiscardEffectPass(Recorder& recorder) noexcept {
    EffectPass& pass = *recorder.Passes[*recorder.Saved.back().Group.Pass];
    std::swap(recorder.List, pass.List);
    recorder.PixelFromScreen = pass.OuterPixelFromScreen;
    recorder.Restore();
}

}  // namespace rostrum
