//! The steps as JSON. These keys are kept for good.

use grid::serialize_as_object;

use crate::{Cave, Fall, Steps, Throw};

serialize_as_object!(Steps as steps {
    "answer": rows(steps.answer()),
    "throws": steps.throws(),
});

serialize_as_object!(Throw as throw {
    "side": throw.side.to_string(),
    "height": throw.height,
    "hit": throw.hit,
    "falls": throw.falls,
});

serialize_as_object!(Fall as fall {
    "cells": fall.size,
    "rows": fall.rows,
    "start": fall.start,
    "stop": fall.stop,
});

fn rows(cave: &Cave) -> Vec<String> {
    cave.to_string().lines().map(str::to_owned).collect()
}
