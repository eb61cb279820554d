//! The steps as JSON. These keys are kept for good.

use grid::serialize_as_object;

use crate::Steps;

serialize_as_object!(Steps as steps {
    "answer": steps.answer(),
    "moves": steps.moves(),
    "proved": steps.is_proved(),
});
