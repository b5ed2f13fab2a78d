#pragma once

#include <rostrum/sprites/Animation.h>

#include <string_view>

namespace rostrum {

/// An animation with its name.
struct SpriteTag {
    std::string Name;
    Animation Frames;
};

/// Named frames, and the animations made of them. ReadSpriteSheet gives one.
struct SpriteSheet {
    std::string Name = {};  ///< Its file, for errors.
    std::vector<SpriteFrame> Frames = {};
    std::vector<SpriteTag> Tags = {};

    /// These two give the first of that name. If there is none, they throw an Error that lists the names.
    [[nodiscard]] const SpriteFrame& GetFrame(std::string_view name) const;
    [[nodiscard]] const Animation& GetAnimation(std::string_view tag) const;
};

}  // namespace rostrum
