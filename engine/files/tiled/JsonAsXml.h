#pragma once

#include "files/Json.h"
#include "files/tiled/Document.h"

namespace rostrum::tiled {

/// Builds the tree that the same map, tileset or template would have as XML. It only renames and regroups: what the
/// values mean, and whether they make sense, is left to the readers. `kind` is used if the file does not say its own.
void RewriteJsonAsXml(const JsonValue& root, const char* kind, pugi::xml_node outTree);

}  // namespace rostrum::tiled
