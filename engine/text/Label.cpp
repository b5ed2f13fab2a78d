// Making and drawing a label. Its calls for editing are in LabelEditing.cpp.
#include <rostrum/text/Label.h>

#include "image/BlendTraits.h"
#include "text/TextPainter.h"
#include "text/Typeface.h"
#include "text/Typesetter.h"

namespace rostrum {
namespace {

FontLibraries ListLibraries(const Font& font, std::span<const TextSpan> spans) {
    FontLibraries libraries{Typeface::Of(font).GetLibrary()};
    for (const TextSpan& span : spans) {
        if (!span.Typeface) continue;
        const std::shared_ptr<FontLibrary>& library = Typeface::Of(*span.Typeface).GetLibrary();
        const auto place = std::ranges::lower_bound(libraries, library);
        if (place == libraries.end() || *place != library) libraries.insert(place, library);
    }
    return libraries;
}

}  // namespace

Label::Label(const Font& font, std::string_view text, const TextStyle& style, std::span<const TextSpan> spans) {
    if (!CanLayOut(text, style)) return;
    const FontLibraries libraries = ListLibraries(font, spans);
    const LibrariesLock lock(libraries);
    Typesetter& typesetter = libraries.front()->GetTypesetter();
    // A copy has no room to spare in its vectors.
    const auto data = std::make_shared<LabelData>(typesetter.LayOut(Typeface::Of(font), text, style, spans));
    typesetter.Trim();
    data->Libraries = libraries;
    data->Number = ++libraries.front()->LabelCount;
    m_data = data;
}

const LabelData& Label::GetData() const {
    static const LabelData nothing;
    return m_data ? *m_data : nothing;
}

const Rect& Label::GetBounds() const { return GetData().Bounds; }
Rect Label::GetInkBounds() const { return GetData().InkBounds; }
bool Label::IsTruncated() const { return GetData().IsTruncated; }

Path Label::GetPath() const {
    if (!m_data) return {};
    const LibrariesLock lock(m_data->Libraries);
    BoundedCache<Path>& paths = m_data->Libraries.front()->LabelPaths;
    if (const Path* kept = paths.Find(m_data->Number)) return *kept;
    // A path keeps each level of detail that it is drawn at, and with them all it grows to about this.
    constexpr std::size_t BytesPerGlyph = 6000;
    const std::size_t bytes = BytesPerGlyph * (m_data->Glyphs.size() + 1);
    return paths.Add(m_data->Number, JoinOutlines(*m_data), bytes);
}

Matrix3x3 Label::GetCanvasFromLabel(const Canvas& canvas, Vector2D position) const {
    return Matrix3x3::FromAxes({1, 0}, canvas.GetUp(), SnapToPixels(canvas, GetData(), position));
}

void Label::Draw(Canvas& canvas, Vector2D position, const Paint& paint) const {
    Draw(canvas, Matrix3x3::Translation(SnapToPixels(canvas, GetData(), position)), paint);
}

void Label::Draw(Canvas& canvas, const Matrix3x3& placement, const Paint& paint) const {
    if (!m_data) return;
    const LibrariesLock lock(m_data->Libraries);
    PaintText(canvas, *m_data, placement, paint, m_data->Libraries.front()->Outlines);
}

void Label::DrawStroke(Canvas& canvas, Vector2D position, const Stroke& stroke, const Paint& paint) const {
    DrawStroke(canvas, Matrix3x3::Translation(SnapToPixels(canvas, GetData(), position)), stroke, paint);
}

void Label::DrawStroke(Canvas& canvas, const Matrix3x3& placement, const Stroke& stroke, const Paint& paint) const {
    if (!m_data) return;
    const auto saved = canvas.Save();
    canvas.TransformUpright(placement);
    // The path of a label that is out of sight is not worth putting together.
    const double reach = stroke.Width * (stroke.Join == LineJoin::Miter ? std::max(stroke.MiterLimit, 2.0) : 2) / 2;
    const bool inPixels = stroke.Unit == StrokeUnit::Screen;
    const Rect pixels = GetInkBounds()
                            .Grown(inPixels ? 0 : reach)
                            .Transformed(canvas.GetPixelFromLocal())
                            .Grown(1 + (inPixels ? reach * canvas.GetPixelRatio().X : 0));
    const bool isInSight = pixels.Overlaps({{}, {canvas.GetPixelWidth(), canvas.GetPixelHeight()}});
    if (isInSight || IsUnbounded(canvas.GetBlendMode())) canvas.StrokePath(GetPath(), stroke, paint);
}

}  // namespace rostrum
