#include "geometry/PathStore.h"

#include "core/Assert.h"

namespace rostrum {
namespace paths {

// Any 2×2 matrix is the sum of one that turns and scales and one that mirrors and scales. In some direction the two
// agree and their scales add, and in another they oppose.
SingularValues GetSingularValues(const Matrix3x3& matrix) {
    const Vector2D x = matrix.GetXAxis();
    const Vector2D y = matrix.GetYAxis().Perpendicular();
    const auto getScale = [](Vector2D twice) { return twice == Vector2D{} ? 0 : twice.Length() / 2; };
    const double turning = getScale(x - y);
    const double mirroring = getScale(x + y);
    return {turning + mirroring, std::abs(turning - mirroring)};
}

Pen ChoosePen(const PathStore::Style& style, double scale) {
    Pen pen = style.BasePen;
    if (style.PixelsPerUnit > 0) pen.HalfWidth = std::min(pen.HalfWidth * (style.PixelsPerUnit / scale), 1e300);
    pen.Pixel = 1 / scale;
    if (style.IsKeepable) {
        // Down to one of four steps in each octave. The margin keeps a turned scale of 1 from falling either way.
        int exponent = 0;
        const double fraction = std::frexp(pen.Pixel * (1 + 1e-9), &exponent);
        pen.Pixel = std::ldexp(std::floor(8 * fraction) / 8, exponent);
    }
    return pen;
}

// With round joins a stroke is all that lies near its path, so it moves no further than the path does. A miter or a
// bevel depends on directions too, which simplifying changes: that shows unless the stroke is a hairline.
Detail ChooseDetail(const PathStore::Style* stroked, double scale) {
    if (stroked == nullptr) return {std::ilogb(FillTolerance / scale), false};
    const double halfWidth = stroked->BasePen.HalfWidth * (stroked->PixelsPerUnit > 0 ? stroked->PixelsPerUnit : scale);
    const bool keepsAll = stroked->BasePen.Join != LineJoin::Round && halfWidth > 1;
    return {keepsAll ? Detail::Exact : std::ilogb(Pen{}.GetCentrelineTolerance() / scale), true};
}

}  // namespace paths

namespace {

bool IsDrawable(const Stroke& stroke) {
    const auto isLength = [](double length) { return length >= 0 && length < MM::Infinity; };
    return stroke.Width > 0 && isLength(stroke.Width) && !std::isnan(stroke.MiterLimit) &&
           MM::IsFinite(stroke.DashOffset) && std::ranges::all_of(stroke.Dashes, isLength);
}

bool IsDrawable(const Stroke* stroke, const Matrix3x3& matrix) {
    const Vector2D sum = 0 * matrix.GetXAxis() + 0 * matrix.GetYAxis() + 0 * matrix.GetOrigin();  // 0, or else NaN
    return sum == Vector2D{} && (stroke == nullptr || IsDrawable(*stroke));
}

/// A stroke's pen. The limits keep the stroke's reach finite.
paths::Pen MakePen(const Stroke& stroke) {
    return {std::min(stroke.Width / 2, 1e300), stroke.Cap, stroke.Join, std::clamp(stroke.MiterLimit, 1.0, 1e4)};
}

/// A larger stroke is mostly out of view, and one that is dashed or in screen units changes with the view.
bool IsKeepable(const PathStore::Style& style, const Rect& hull, double scale) {
    constexpr double MostPixels = 2500;
    const double pixels = scale * (paths::GetMagnitude(hull.GetSize()) + 2 * style.BasePen.HalfWidth);
    return style.DashCount == 0 && style.PixelsPerUnit == 0 && std::isnormal(scale) && pixels <= MostPixels;
}

}  // namespace

Rect PathStore::GetPixelBounds(const Path& path, const Stroke* stroke, const Matrix3x3& pixelFromLocal,
                               double pixelRatio) {
    if (!path.IsDrawable() || !IsDrawable(stroke, pixelFromLocal)) return Rect::Empty();
    Rect bounds = path.m_hull.Transformed(pixelFromLocal).Grown(0.1);  // flattening may stray that far
    if (stroke != nullptr) {
        const double unit =
            stroke->Unit == StrokeUnit::Screen ? pixelRatio : paths::GetSingularValues(pixelFromLocal).Most;
        bounds = bounds.Grown(1.001 * unit * MakePen(*stroke).GetReach());
    }
    return bounds.IsFinite() ? bounds : Rect{}.Grown(1e300);
}

// Sharing a path that its owner is about to change would make the owner allocate a new one in every frame. So a path
// with that habit is copied, until it is seen to have lasted from one frame to another.
bool PathStore::ShouldShare(const PathData& data, bool hasKeepableStroke) const {
    const bool isSmall = data.Shape.Points.size() <= paths::FewPoints && data.Pins.empty();
    if (isSmall && (!hasKeepableStroke || data.Reused)) return false;
    const std::uint64_t frame = (reinterpret_cast<std::uintptr_t>(this) + (m_frame << 40)) | 1;
    const std::uint64_t firstFrame = data.FirstFrame.load(std::memory_order_relaxed);
    if (firstFrame == 0) data.FirstFrame.store(frame, std::memory_order_relaxed);
    return !data.Reused || !data.Pins.empty() || (firstFrame != 0 && firstFrame != frame);
}

PathStore::Id PathStore::Add(const Path& path, const Stroke* stroke, const Matrix3x3& pixelFromLocal,
                             double pixelRatio) {
    const auto append = [](auto& to, const auto& from) {
        const Slice slice{static_cast<std::uint32_t>(to.size()), static_cast<std::uint32_t>(from.size())};
        to.insert(to.end(), from.begin(), from.end());
        return slice;
    };
    const auto id = static_cast<Id>(m_entries.size());
    Entry& entry = m_entries.emplace_back(pixelFromLocal);
    if (!path.IsDrawable() || !IsDrawable(stroke, pixelFromLocal)) return id;

    const PathData& data = *path.m_data;
    entry.Hull = path.m_hull;
    const std::size_t pointCount = data.Shape.Points.size();
    const bool needsScales = stroke != nullptr || pointCount > paths::FewPoints || !data.Pins.empty();
    const paths::SingularValues scales =
        needsScales ? paths::GetSingularValues(pixelFromLocal) : paths::SingularValues{};
    Style* style = nullptr;
    if (stroke != nullptr) {
        const Slice dashes = append(m_dashes, stroke->Dashes);
        entry.StyleIndex = static_cast<std::uint32_t>(m_styles.size());
        m_styles.push_back({MakePen(*stroke), stroke->Unit == StrokeUnit::Screen ? pixelRatio : 0, stroke->DashOffset,
                            dashes.First, dashes.Count});
        style = &m_styles.back();
        style->IsKeepable = IsKeepable(*style, entry.Hull, scales.Most);
    }
    const bool isKeepable = style != nullptr && style->IsKeepable;
    if (ShouldShare(data, isKeepable)) {
        const paths::Detail detail = paths::ChooseDetail(style, scales.Most);
        auto level = isKeepable ? data.Levels.GetStroked(detail, paths::ChoosePen(*style, scales.Most)) : nullptr;
        entry.KeepsStroke = level != nullptr;
        if (!level) level = data.Levels.Get(detail, pointCount);
        entry.SharedIndex = static_cast<std::uint32_t>(m_shared.size());
        m_shared.push_back({path.m_data, std::move(level), data.Shape.GetView(), data.Pins});
    } else {
        entry.Points = append(m_copies.Points, data.Shape.Points);
        entry.Curves = append(m_copies.Curves, data.Shape.Curves);
        entry.Contours = append(m_copies.Contours, data.Shape.Contours);
    }
    // Dashes run on from part to part, and a kept stroke leaves no work to share.
    const bool staysWhole =
        style != nullptr && (style->DashCount > 0 || entry.KeepsStroke || IsSquashed(*style, scales));
    if (!staysWhole) entry.PartCount = paths::CountParts(pointCount);
    return id;
}

void PathStore::Clear() {
    m_entries.clear();
    m_copies.Clear();
    m_shared.clear();
    m_styles.clear();
    m_dashes.clear();
    ++m_frame;
}

PathStore::Drawing PathStore::Get(Id id) const {
    ROSTRUM_ASSERT(id < m_entries.size());
    const Entry& entry = m_entries[id];
    Drawing drawing{entry.PixelFromLocal, entry.Hull};
    if (entry.SharedIndex == Absent) {
        const auto cut = [](const auto& all, Slice slice) { return std::span(all).subspan(slice.First, slice.Count); };
        drawing.Shape = {cut(m_copies.Points, entry.Points), cut(m_copies.Curves, entry.Curves),
                         cut(m_copies.Contours, entry.Contours)};
    } else {
        const Shared& shared = m_shared[entry.SharedIndex];
        drawing.Shape = shared.Shape;
        drawing.Pins = shared.Pins;
        drawing.Level = shared.Level.get();
        drawing.KeepsStroke = entry.KeepsStroke;
    }
    if (entry.StyleIndex != Absent) {
        drawing.Stroked = &m_styles[entry.StyleIndex];
        drawing.Dashes = std::span(m_dashes).subspan(drawing.Stroked->FirstDash, drawing.Stroked->DashCount);
    }
    return drawing;
}

}  // namespace rostrum
