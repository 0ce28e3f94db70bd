//! The layers of the model's ONNX file: convolutions, a normalised product, and the scores.
//!
//! The messages have only those fields of ONNX's own that this needs, under its numbers for them.

use prost::Message;

use super::layer::{Layer, Window};
use crate::vision::network::SIDE;

pub const UNKNOWN: &str = "the digit model is not of the expected form";
/// ONNX's usual, which the model keeps.
const EPSILON: f32 = 1e-5;

#[derive(Message)]
struct Model {
    #[prost(message, optional, tag = "7")]
    graph: Option<Graph>,
}

#[derive(Message)]
struct Graph {
    #[prost(message, repeated, tag = "1")]
    nodes: Vec<Node>,
    #[prost(message, repeated, tag = "5")]
    tensors: Vec<Tensor>,
}

#[derive(Message)]
struct Node {
    #[prost(string, repeated, tag = "1")]
    inputs: Vec<String>,
    #[prost(string, tag = "4")]
    operation: String,
    #[prost(message, repeated, tag = "5")]
    attributes: Vec<Attribute>,
}

#[derive(Message)]
struct Attribute {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(int64, repeated, tag = "8")]
    numbers: Vec<i64>,
}

#[derive(Message)]
struct Tensor {
    #[prost(string, tag = "8")]
    name: String,
    #[prost(bytes = "vec", tag = "9")]
    bytes: Vec<u8>,
}

impl Graph {
    fn all(&self, operation: &str) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(move |node| node.operation == operation)
    }

    /// The stored values that a node takes, after what flows into it.
    fn constants<const COUNT: usize>(&self, node: &Node) -> Option<[Vec<f32>; COUNT]> {
        let values = |name: &String| {
            let tensor = self.tensors.iter().find(|tensor| tensor.name == *name)?;
            Some(tensor.bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
        };
        node.inputs.iter().skip(1).map(values).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn constants_of<const COUNT: usize>(&self, operation: &str) -> Option<[Vec<f32>; COUNT]> {
        self.constants(self.all(operation).next()?)
    }
}

impl Node {
    fn number(&self, name: &str) -> Option<usize> {
        let attribute = self.attributes.iter().find(|attribute| attribute.name == name)?;
        usize::try_from(*attribute.numbers.first()?).ok()
    }
}

pub fn layers(file: &[u8]) -> Result<Vec<Layer>, &'static str> {
    let graph = Model::decode(file).ok().and_then(|model| model.graph);
    graph.as_ref().and_then(chain).ok_or(UNKNOWN)
}

fn chain(graph: &Graph) -> Option<Vec<Layer>> {
    let mut layers: Vec<Layer> = Vec::new();
    let mut side = SIDE;
    for node in graph.all("Conv") {
        let [weights, biases] = graph.constants(node)?;
        let window = Window {
            side,
            inputs: layers.last().map_or(1, |layer| layer.outputs),
            kernel: node.number("kernel_shape")?,
            stride: node.number("strides")?,
            padding: node.number("pads")?,
        };
        layers.push(by_output(window, !layers.is_empty(), &weights, &biases));
        side = window.side_after();
    }
    layers.push(forming(graph, whole(side, layers.last()?.outputs))?);
    let [weights, biases] = graph.constants_of("Gemm")?;
    layers.push(by_output(whole(1, layers.last()?.outputs), true, &weights, &biases));
    Some(layers)
}

/// A layer that sees all of its input is a convolution with one place to be.
fn whole(side: usize, inputs: usize) -> Window {
    Window { side, inputs, kernel: side, stride: 1, padding: 0 }
}

/// From weights that are stored one output channel after another.
fn by_output(window: Window, is_rectified: bool, weights: &[f32], biases: &[f32]) -> Layer {
    let each = weights.len() / biases.len();
    Layer::new(window, is_rectified, biases, |channel, place| weights[channel * each + place])
}

/// The product that gives a digit's form, with its normalisation folded in.
fn forming(graph: &Graph, window: Window) -> Option<Layer> {
    let [weights] = graph.constants_of("MatMul")?;
    let [scales, shifts, means, variances] = graph.constants_of("BatchNormalization")?;
    let gain = |channel: usize| scales[channel] / (variances[channel] + EPSILON).sqrt();
    let bias = |channel: usize| shifts[channel] - means[channel] * gain(channel);
    let biases: Vec<f32> = (0..scales.len()).map(bias).collect();
    let weight = |channel, place| weights[place * scales.len() + channel] * gain(channel);
    Some(Layer::new(window, true, &biases, weight))
}
