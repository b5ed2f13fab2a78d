#include "canvas/Effects.h"

#include <cmath>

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
BlurPlan PlanBlur(Vector2D deviation, PixelBox content, PixelBox frame) {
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
    const int reach = static_cast<int>(std::ceil(GaussianReach * GetLarger(plan.Deviation))) + 1;
    plan.Area = HalveBox(content, plan.Halvings).Grown(reach).Intersection(HalveBox(frame, plan.Halvings));
    return plan;
}

/// Draws one of a pass's textures, moved by `offset` of the pass's pixels.
void DrawOutput(Recorder& recorder, std::size_t passIndex, bool shadow, Vector2D offset, Color tint) {
    const EffectPass& pass = *recorder.Passes[passIndex];
    const BlurPlan& plan = shadow ? *pass.ShadowShape : pass.Picture;
    const Matrix3x3 pixelFromHalved =
        pass.OuterFromPass * Matrix3x3::Translation(offset) * Matrix3x3::Scale(1 << plan.Halvings);
    // Where the pass's frame has cut the texture short, its edge goes on.
    const PixelBox frame = HalveBox(pass.List.GetFrame(), plan.Halvings);
    Rect pixels = plan.Area.ToRect().Transformed(pixelFromHalved);
    if (plan.Area.Left == frame.Left) pixels.Min.X = -MM::Infinity;
    if (plan.Area.Top == frame.Top) pixels.Min.Y = -MM::Infinity;
    if (plan.Area.Right == frame.Right) pixels.Max.X = MM::Infinity;
    if (plan.Area.Bottom == frame.Bottom) pixels.Max.Y = MM::Infinity;

    Command& command = recorder.StartCommand();
    if (!recorder.SetBounds(command, GetTouchedPixels(ToFixed(pixels)))) return;
    CommitWithEffectOutput(recorder, command, GetEffectOutput(passIndex, shadow), plan.Area,
                           pixelFromHalved * Matrix3x3::Translation({plan.Area.Left, plan.Area.Top}), tint);
}

}  // namespace

void OpenEffectPass(Recorder& recorder, const GroupOptions& options) {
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
    pass.BlurDeviation = scale * blur;
    pass.ShadowTint.reset();
    double reach = GaussianReach * GetLarger(pass.BlurDeviation);
    if (const std::optional<Shadow>& shadow = options.DropShadow) {
        const Vector2D own = GetPixelDeviation(state.PixelFromLocal, shadow->Blur);
        const Vector2D offset = scale * state.PixelFromLocal.TransformDirection(shadow->Offset);
        pass.ShadowDeviation = scale * Vector2D{Vector2D{own.X, blur.X}.Length(), Vector2D{own.Y, blur.Y}.Length()};
        pass.ShadowOffset = offset;
        if (offset.IsFinite()) pass.ShadowTint = shadow->Tint;
        if (offset.IsFinite())
            reach = GaussianReach * GetLarger(pass.ShadowDeviation) + std::max(std::abs(offset.X), std::abs(offset.Y));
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

    std::swap(recorder.List, pass.List);
    recorder.PixelFromScreen = passFromOuter * recorder.PixelFromScreen;
    state.PixelFromLocal = Compose(passFromOuter, state.PixelFromLocal);
    state.LocalView = Rect{}.Grown(MM::Infinity);
    state.Clips = ClipState::OfFrame(visible.IsEmpty() ? PixelBox{} : recorder.List.GetFrame());
    state.ClipsOutsideViewport = state.Clips;
    state.ViewOutsidePass = state.View.GetBounds();
    state.EnclosingBlur =
        Vector2D{scale * state.EnclosingBlur, std::min(pass.BlurDeviation.X, pass.BlurDeviation.Y)}.Length();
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
    pass.Content = content;
    pass.Picture = PlanBlur(pass.BlurDeviation, content, frame);
    pass.ShadowShape.reset();
    if (pass.ShadowTint) {
        pass.ShadowShape = PlanBlur(pass.ShadowDeviation, content, frame);
        DrawOutput(recorder, index, true, pass.ShadowOffset, *pass.ShadowTint);
    }
    DrawOutput(recorder, index, false, {}, colors::White);
}

void DiscardEffectPass(Recorder& recorder) noexcept {
    EffectPass& pass = *recorder.Passes[*recorder.Saved.back().Group.Pass];
    std::swap(recorder.List, pass.List);
    recorder.PixelFromScreen = pass.OuterPixelFromScreen;
    recorder.Restore();
}

}  // namespace rostrum
