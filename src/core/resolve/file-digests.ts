// Written by scripts/model-digests.ts from the files of public/models.
export const FILE_DIGESTS: Readonly<Record<string, string>> = {
  'base.model': '4044a7c447743644',
  'cata-class.model': 'a374e91c983deea1',
  'cluster-joint.model': '25f8cc747030dac1',
  'cluster-paths-trees.model': 'ed000fe05d22e1a7',
  'encoder.onnx.0.bin': '815f0fbbdcd6215d',
  'encoder.onnx.1.bin': '8632bd386e674695',
  'encoder.onnx.2.bin': '02b375d9debedbfe',
  'encoder.onnx.3.bin': 'ae3833c5d9ef9d06',
  'encoder.onnx.4.bin': 'dd132069fcc633e4',
  'english.nouns.model': '9c351850d016e7c6',
  'english.syntax.model': '16621324f0f48945',
  'english.vectors.model': 'bc0fa98f774677c4',
  'fiction-fast.model': '4961a19b5aac4ff7',
  'fiction.model': '7b5513be466ded7c',
  'general-fast.model': '34b0c586dc3a3791',
  'general.model': 'c56da0c8cb6f25f0',
  'gum.cataphors.model': '5c470980e42ff698',
  'gum.detector.model': '59ca27887794eef0',
  'ilp-anaphoricity.model': '72882d6a3ed8eb4c',
  'ilp-class.model': '60a40f94033f7664',
  'mention-ranking.model': '74fd7e4b811bebc1',
  'ontonotes-fast.model': 'f1b433138e20f975',
  'ontonotes.model': '860faa9625fcbccd',
  'samples.vectors.model': '4e6228ae3e7c1dee',
  'tokenizer.json.0.bin': '6d21156cf21649fe',
};

/** The digest of ONNX Runtime's WebAssembly. */
export const RUNTIME_DIGEST = '4b884c203b0fa48d';

export const TRANSFORMER_BYTES = 99369588;
