//! `bind INPUT.wasm OUT_DIR` writes the JavaScript glue for a compiled module.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bind INPUT.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        // The loaders pass the module in, so bundlers meet only one reference to it.
        .omit_default_module_path(true)
        .generate(output)?;
    Ok(())
}
