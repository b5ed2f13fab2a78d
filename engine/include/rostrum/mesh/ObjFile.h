#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/mesh/Mesh.h>

#include <filesystem>
#include <string>
#include <vector>

namespace rostrum {

/// Reads a Wavefront OBJ file, with the colour, opacity and texture of each material. OBJ is right-handed, so Z is
/// negated and the faces are turned round: the model is not mirrored, and the side that faced +Z now faces -Z.
///
/// A bad element, or anything else that is passed over, adds a line to `options.Warnings`. If that is null, a fault
/// that would lose a face, a colour or a texture is an Error instead. So is a file that has no face to show. Errors and
/// warnings name the file, the line and the cause. It all runs on the calling thread.
[[nodiscard]] Mesh ReadObj(const std::filesystem::path& file, const ReadOptions& options = {});

/// Short for the options Warnings and Files.
[[nodiscard]] Mesh ReadObj(const std::filesystem::path& file, std::vector<std::string>* warnings);
[[nodiscard]] Mesh ReadObj(const std::filesystem::path& file, std::vector<std::string>* warnings,
                           std::vector<std::filesystem::path>& outFiles);

}  // namespace rostrum
