#pragma once

#include <rostrum/text/Font.h>

#include <cstddef>

namespace rostrum {

/// The longest text of one label, in bytes.
inline constexpr std::size_t MaxTextBytes = std::size_t{1} << 18;

/// Text that has been laid out once and is now a single path. A value that is cheap to copy and needs its font no more.
class Label {
public:
    /// No text.
    Label() = default;
    /// `text` is UTF-8; a byte that is not shows as U+FFFD. A size that is not a positive number gives an empty label.
    /// Throws an Error if the text is too long, the font is damaged or the system has no font at all.
    Label(const Font& font, std::string_view text, const TextStyle& style = {});

    /// Upright at `position`, in world space and in screen space, where it is also moved onto whole pixels.
    void Draw(Canvas& canvas, Vector2D position, const Paint& paint) const;
    /// Upright at the origin, then placed by `placement`.
    void Draw(Canvas& canvas, const Matrix3x3& placement, const Paint& paint) const;
    /// Strokes the outlines of the letters, where Draw would put them. Drawn first, it makes a halo.
    void DrawStroke(Canvas& canvas, Vector2D position, const Stroke& stroke, const Paint& paint) const;
    void DrawStroke(Canvas& canvas, const Matrix3x3& placement, const Stroke& stroke, const Paint& paint) const;
    /// From the label's own coordinates, in which it answers, to where Draw at `position` puts them on this canvas.
    [[nodiscard]] Matrix3x3 GetCanvasFromLabel(const Canvas& canvas, Vector2D position) const;

    /// The width of the widest line, and the height of all the lines.
    [[nodiscard]] Vector2D GetSize() const { return m_bounds.GetSize(); }
    /// The box of that size, with the label's position at the origin and +Y up.
    [[nodiscard]] const Rect& GetBounds() const { return m_bounds; }
    [[nodiscard]] int GetLineCount() const { return m_lineCount; }
    /// The letters' outlines, in the same coordinates as the bounds, to stroke or to clip by.
    [[nodiscard]] const Path& GetPath() const { return m_path; }

private:
    Path m_path;
    Rect m_bounds;
    double m_baseline = 0;  ///< The first line's Y.
    int m_lineCount = 0;
};

}  // namespace rostrum
