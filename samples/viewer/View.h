#pragma once

#include <span>

#include "Options.h"

namespace rostrum::viewer {

class Layers;

/// One line of the help.
struct Control {
    std::string_view Keys;
    std::string_view Effect;
};

/// Something to look at, and a camera on it. The window and the render command both draw through this.
class View {
public:
    virtual ~View() = default;

    /// Reads the file again and keeps the camera. Adds to `files` every other file that it tried to read.
    /// If it throws an Error, the view is as it was.
    virtual void Load(std::vector<std::filesystem::path>& files) = 0;
    /// What `rostrum info` prints.
    [[nodiscard]] virtual std::string Describe() const = 0;
    /// Null if it has no layers.
    [[nodiscard]] virtual Layers* GetLayers() { return nullptr; }

    /// The size of the picture, when --size does not say.
    [[nodiscard]] virtual Viewport ChooseSize(const Framing& framing) const = 0;
    /// Sets the camera from the options, and the rest of it to fit.
    virtual void Aim(const Framing& framing, const Viewport& viewport) = 0;
    /// Brings all of it into view, at the present angle.
    virtual void Fit(const Viewport& viewport) = 0;
    virtual void Steer(const Input& input, const Viewport& viewport, double deltaSeconds) = 0;
    /// True while the camera moves on by itself.
    [[nodiscard]] virtual bool IsCoasting() const { return false; }
    /// The camera's place, and what is under the pointer.
    [[nodiscard]] virtual std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const = 0;
    [[nodiscard]] virtual std::span<const Control> GetControls() const = 0;

    /// Its own background, which is transparent if it has none.
    [[nodiscard]] virtual Color GetBackground() const { return colors::Transparent; }
    virtual void Draw(Canvas& canvas, const DrawStyle& style, double seconds) = 0;
    /// For how long after `seconds` the picture stays the same.
    [[nodiscard]] virtual double GetStillSeconds(double /*seconds*/) const { return MM::Infinity; }
};

/// A loaded view of the kind that the file's extension names, or the built-in world for an empty path.
/// Sets `files` to all that it tried to read, even if it throws an Error.
[[nodiscard]] std::unique_ptr<View> OpenView(const std::filesystem::path& file,
                                             std::vector<std::filesystem::path>& files, int threads);

/// Carries out --hide-layer and --show-layer. Throws an Error for a name that no layer has.
void ApplyLayerOptions(View& view, const Options& options);

}  // namespace rostrum::viewer
