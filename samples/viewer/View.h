#pragma once

#include <rostrum/core/ReadOptions.h>

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "Options.h"

namespace rostrum {
class TileWorld;
}

namespace rostrum::viewer {

class Layers;
using Facts = nlohmann::ordered_json;

/// One line of the help.
struct Control {
    std::string_view Keys;
    std::string_view Effect;
};

/// Something to look at, and a camera on it. The window and the render command both draw through this.
class View {
public:
    virtual ~View() = default;

    /// Reads the file. It is called once, and maybe on another thread than the rest.
    virtual void Load(const ReadOptions& options) = 0;
    /// Reads no more than Describe needs.
    virtual void LoadDescription(const ReadOptions& options) { Load(options); }
    /// Takes the camera and the user's choices from the view of the same file that this one replaces.
    virtual void TakeOver(View& older) = 0;
    /// What `rostrum info` prints, without --json and with it.
    [[nodiscard]] virtual std::string Describe() const = 0;
    [[nodiscard]] virtual Facts GetFacts() const;
    /// Null unless it is a Tiled world.
    [[nodiscard]] virtual TileWorld* GetWorld() { return nullptr; }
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

}  // namespace rostrum::viewer
