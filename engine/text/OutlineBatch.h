// Gathers the outlines of many glyphs to fill them as one shape, so that nothing shows where they meet or overlap.
//
// A path that is new on every frame has to be flattened on every frame. So each glyph is flattened once for each octave
// of size, and the results are strung together into a single polygon. The edges that lead from one contour to the next
// are later followed back again, and so cancel:
//
//     a₀ … a₀ → b₀ … b₀ → c₀ … c₀ → b₀ → a₀
//
// Very large glyphs stay curves, which the renderer flattens only where they are seen.
#pragma once

#include <rostrum/render/Canvas.h>

#include "text/GlyphCache.h"

namespace rostrum {

/// Keeps its memory from one use to the next.
class OutlineBatch {
public:
    [[nodiscard]] bool IsEmpty() const { return m_points.empty() && m_curves.IsEmpty(); }
    void Clear();

    void AddGlyph(const Face& face, unsigned glyph, const Matrix3x3& localFromGlyph, double pixelsPerEm);
    void AddRect(const Rect& rect, const Matrix3x3& localFromRect);
    /// Clear it before adding more.
    void Fill(Canvas& canvas, const Paint& paint);

private:
    /// Its last point must be its first.
    void AddLoop(std::span<const Vector2D> loop, const Matrix3x3& localFromLoop);

    std::vector<Vector2D> m_points;
    std::vector<std::size_t> m_starts;  ///< Of each loop, in m_points.
    Path m_curves;
};

}  // namespace rostrum
