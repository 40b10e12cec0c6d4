package deck

import "io/fs"

// LoadFrom reads other files than the built-in ones.
func LoadFrom(files fs.FS) (*Library, error) { return load(files, languagesIn(files), nil) }
