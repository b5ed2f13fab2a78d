// Drawing is deferred, but a path may be changed straight after the call that draws it. The store keeps each path as it
// was, in whichever of two ways is cheaper:
//
//     a triangle                          is copied into arrays that are reused from frame to frame
//     a coastline of 100,000 points       is shared: Path copies on write, and its simplified levels stay with it
//     a curve that is kept and stroked    is shared however small, and its stroke stays with it too
//     a graph that is rebuilt each frame  is copied however large, or its owner would have to allocate a new one
#pragma once

#include <rostrum/geometry/Path.h>

#include "core/Prefetch.h"
#include "geometry/PathData.h"

namespace rostrum {

/// Remembers the paths and strokes of one frame as they were when drawn, without allocating in a steady frame.
class PathStore {
public:
    using Id = std::uint32_t;

    /// A stroke as it was recorded.
    struct Style {
        paths::Pen BasePen;      ///< Its half width is in the stroke's unit.
        double PixelsPerUnit{};  ///< For a stroke in screen units; 0 for one in the path's.
        double DashOffset = 0;
        std::uint32_t FirstDash = 0;
        std::uint32_t DashCount = 0;
        /// The stroke is outlined whatever the view, and alike at nearby zooms, so that its outline can be kept.
        bool IsKeepable = false;
    };

    /// All that is known of one drawing. Its spans and pointers are good until the store changes.
    struct Drawing {
        const Matrix3x3& PixelFromLocal;
        const Rect& Hull;
        paths::GeometryView Shape;
        std::span<const std::uint32_t> Pins;
        paths::Level* Level = nullptr;   ///< Where to keep it once simplified, if the path is shared.
        const Style* Stroked = nullptr;  ///< Null for a fill.
        std::span<const double> Dashes;
        bool KeepsStroke = false;  ///< The level is also where to keep the stroke.
    };

    /// A box round all of a path's points, in its own coordinates.
    [[nodiscard]] static const Rect& GetHull(const Path& path) { return path.m_hull; }

    /// A box round all that drawing it can touch, in pixels; cheap rather than tight. Empty if nothing can be drawn.
    /// `stroke` is null for a fill. `pixelRatio` is the number of pixels to one of the screen's.
    [[nodiscard]] static Rect GetPixelBounds(const Path& path, const Stroke* stroke, const Matrix3x3& pixelFromLocal,
                                             double pixelRatio);

    /// Records one drawing. The arguments are as for GetPixelBounds.
    Id Add(const Path& path, const Stroke* stroke, const Matrix3x3& pixelFromLocal, double pixelRatio);
    void Clear();

    [[nodiscard]] Drawing Get(Id id) const;
    /// How many parts a drawing may be outlined in; see Parts.h.
    [[nodiscard]] std::uint32_t GetPartCount(Id id) const { return m_entries[id].PartCount; }

    /// Starts to load the level of a drawing that is soon to be outlined.
    [[gnu::always_inline]] void PrefetchLevel(Id id) const {
        if (id >= m_entries.size() || m_entries[id].SharedIndex == Absent) return;
        Prefetch(m_shared[m_entries[id].SharedIndex].Level.get(), sizeof(std::once_flag) + sizeof(Outline));
    }

private:
    static constexpr std::uint32_t Absent = ~std::uint32_t{0};

    struct Slice {
        std::uint32_t First = 0;
        std::uint32_t Count = 0;
    };
    struct Entry {
        Matrix3x3 PixelFromLocal;
        Rect Hull = Rect::Empty();
        Slice Points;  ///< These three are in m_copies, unless the path is shared.
        Slice Curves;
        Slice Contours;
        std::uint32_t SharedIndex = Absent;
        std::uint32_t StyleIndex = Absent;
        std::uint32_t PartCount = 1;
        bool KeepsStroke = false;
    };
    struct Shared {
        std::shared_ptr<const PathData> Data;
        std::shared_ptr<paths::Level> Level;
        /// These two look into Data, which by the time of drawing has left the CPU's cache.
        paths::GeometryView Shape;
        std::span<const std::uint32_t> Pins;
    };

    [[nodiscard]] bool ShouldShare(const PathData& data, bool hasKeepableStroke) const;

    std::vector<Entry> m_entries;
    paths::Geometry m_copies;
    std::vector<Shared> m_shared;
    std::vector<Style> m_styles;
    std::vector<double> m_dashes;
    std::uint64_t m_frame = 0;
};

namespace paths {

/// How far a fill's outline may stray from the true one, in pixels.
inline constexpr double FillTolerance = 0.09;

/// A path of no more points is cheaper to copy and draw whole than to share, simplify and cull.
inline constexpr std::size_t FewPoints = 20;

/// The singular values of a transform: the most and the least that it stretches any length.
struct SingularValues {
    double Most = 1;
    double Least = 1;
};
[[nodiscard]] SingularValues GetSingularValues(const Matrix3x3& matrix);

/// Whether a stroke has to be outlined in pixels, since its pen is round there and not in the path's coordinates.
[[nodiscard]] inline bool IsSquashed(const PathStore::Style& style, SingularValues scales) {
    return style.PixelsPerUnit > 0 && scales.Least < 0.999 * scales.Most;
}

/// A stroke's pen in the path's units, under a transform that stretches by `scale` at most. It sees everywhere.
[[nodiscard]] Pen ChoosePen(const PathStore::Style& style, double scale);

/// The detail that a path needs when drawn through a transform that stretches by `scale` at most.
/// `stroked` is null for a fill.
[[nodiscard]] Detail ChooseDetail(const PathStore::Style* stroked, double scale);

}  // namespace paths
}  // namespace rostrum
