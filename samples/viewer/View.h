#pragma once

#include <rostrum/core/ReadOptions.h>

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

    /// Reads the file, or reads it again, and keeps the camera. If it throws an Error, the view is as it was.
    virtual void Load(const ReadOptions& options) = 0;
    /// Reads no more than Describe needs.
    virtual void LoadDescription(const ReadOptions& options) { Load(options); }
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

/// An unloaded view of the kind that the file's extension names, or the built-in world for an empty path.
[[nodiscard]] std::unique_ptr<View> MakeView(const std::filesystem::path& file);

/// Loads as much of a view as the command needs, and prints the warnings. Sets `outFiles` to all that it tried to
/// read, even if it throws an Error.
void LoadView(View& view, const Options& options, std::vector<std::filesystem::path>& outFiles);

/// Carries out --hide-layer and --show-layer. Throws an Error for a name that no layer has.
void ApplyLayerOptions(View& view, const Options& options);

}  // namespace rostrum::viewer
