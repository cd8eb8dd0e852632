#pragma once

// The till's documents, line for line as the web client shows them.

#include "projections/printing/composer.h"

namespace baize::printing {

/// `invitation` stands over the link to its proof.
Sheet receipt_sheet(const Reading& at, const Document& document, const Phrase& invitation);
Sheet credit_note_sheet(const Reading& at, const Document& document);
Sheet slip_sheet(const Reading& at, const Document& document, terms::Language language);

}  // namespace baize::printing
