#pragma once

#include <memory>

namespace rostrum {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};

/// An object of a C library, given back by calling `Release`.
template <class Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

}  // namespace rostrum
