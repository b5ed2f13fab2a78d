#pragma once

#include <stdexcept>

namespace rostrum {

/// The one exception that Rostrum throws, for a bad file or an impossible request.
/// Its message is one line that says where, what was found, and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace rostrum
