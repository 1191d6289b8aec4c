//! A memorial as a picture.
