#pragma once

#include <rostrum/render/Canvas.h>
#include <rostrum/text/TextStyle.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace rostrum {

class Typeface;

struct FontStyle {
    bool Bold = false;
    bool Italic = false;
    /// From 1 to 1000, where 400 is regular and 700 is bold. A variable font takes any; of others, the nearest is
    /// chosen. 0 leaves it to Bold.
    int Weight = 0;
};

/// The heights of a font at one size, as its labels use them. Each is measured from the baseline.
struct FontMetrics {
    double Ascent = 0;      ///< Up to the top of a line.
    double Descent = 0;     ///< Down to its bottom.
    double LineHeight = 0;  ///< Down to the next baseline.
    double CapHeight = 0;   ///< Up to the top of "H".
    double XHeight = 0;     ///< Up to the top of "x".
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

    /// The same as FromFamily, but quicker: it shares this font's list of system fonts, its open files and its caches.
    [[nodiscard]] Font WithFamily(std::string_view family, FontStyle style = {}) const;
    /// This font at another weight; see FontStyle. It shares as WithFamily does.
    [[nodiscard]] Font WithWeight(int weight) const;

    /// Draws UTF-8 text as a Label would. Repeating a recent string allocates nothing.
    void Draw(Canvas& canvas, std::string_view text, Vector2D position, const Paint& paint,
              const TextStyle& style = {}) const;
    /// The width of the widest line, and the height of all the lines.
    [[nodiscard]] Vector2D Measure(std::string_view text, const TextStyle& style = {}) const;
    [[nodiscard]] FontMetrics GetMetrics(double size) const;

    // Moving copies, so that no font is ever empty.
    Font(const Font&) = default;
    Font& operator=(const Font&) = default;

private:
    friend class Typeface;
    struct Shared;

    explicit Font(Typeface typeface);

    std::shared_ptr<Shared> m_shared;
};

}  // namespace rostrum
