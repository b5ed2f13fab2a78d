#pragma once

#include <rostrum/render/Canvas.h>
#include <rostrum/text/TextStyle.h>

#include <filesystem>
#include <memory>
#include <string_view>

namespace rostrum {

class Typeface;

struct FontStyle {
    bool Bold = false;
    bool Italic = false;
};

/// A typeface, with the system's other fonts behind it for the characters that it lacks. It has no size of its own.
///
/// A cheap, shared handle that any number of threads may use at once. A system font is not looked for until text is
/// first laid out. That takes milliseconds, so make a font once, outside the frame loop.
class Font {
public:
    /// The system's sans-serif font.
    Font();
    /// The installed font nearest to `family`, which may also be "sans-serif", "serif" or "monospace".
    /// A bold or italic that the family lacks is imitated.
    [[nodiscard]] static Font FromFamily(std::string_view family, FontStyle style = {});
    /// Reads a TrueType, OpenType or WOFF file; `index` picks one font of a collection.
    /// Throws an Error that names the file and the cause.
    [[nodiscard]] static Font FromFile(const std::filesystem::path& file, int index = 0);
    /// The same from a file's bytes, which are copied. Errors call it `name`.
    [[nodiscard]] static Font FromMemory(std::string_view bytes, std::string_view name, int index = 0);

    /// The same as FromFamily, but quicker: it shares this font's list of system fonts and its open files.
    [[nodiscard]] Font WithFamily(std::string_view family, FontStyle style = {}) const;

    /// Draws UTF-8 text as a Label would. Recent strings are remembered, so repeating one allocates nothing.
    void Draw(Canvas& canvas, std::string_view text, Vector2D position, const Paint& paint,
              const TextStyle& style = {}) const;
    /// The width of the widest line, and the height of all the lines.
    [[nodiscard]] Vector2D Measure(std::string_view text, const TextStyle& style = {}) const;

    // Moving copies, so that no font is ever empty.
    Font(const Font&) = default;
    Font& operator=(const Font&) = default;

private:
    friend class Label;
    struct Shared;

    explicit Font(std::shared_ptr<Shared> shared);
    [[nodiscard]] Typeface& GetTypeface() const;

    std::shared_ptr<Shared> m_shared;
};

}  // namespace rostrum
