/* The pointwise part of one step of a GRU or an LSTM.
 *
 * The caller does the matrix products. input_gates is the input times its weights, and hidden_gates
 * the hidden state times its own: each is (batch, gates * size), with the gates side by side. A
 * state is (batch, size), and a bias (gates * size). A workspace is only for the backward function
 * on the same device. See nn_axes.h for the common rules.
 */
#ifndef ATG_NN_CELL_H
#define ATG_NN_CELL_H

#include <atg/types.h>

/**
 * The gates are reset, update and new. With x and h for the input and hidden gates plus their
 * biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next
 * hidden state is (1 - z) * n + z * hidden.
 * @nullable input_bias hidden_bias
 * @results gru_result
 */
ATG_API atg_error atg_nn_gru_cell(atg_tensor* result_hidden, atg_tensor* result_workspace,
                                  atg_tensor input_gates, atg_tensor hidden_gates,
                                  atg_tensor hidden, atg_tensor input_bias, atg_tensor hidden_bias);

/**
 * The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which
 * is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL.
 * @results gru_gradients
 * @on_request result_input_bias result_hidden_bias
 */
ATG_API atg_error atg_nn_gru_cell_backward(atg_tensor* result_input_gates,
                                           atg_tensor* result_hidden_gates,
                                           atg_tensor* result_hidden, atg_tensor* result_input_bias,
                                           atg_tensor* result_hidden_bias,
                                           atg_tensor grad_next_hidden, atg_tensor workspace);

/**
 * The gates are input, forget, candidate and output, each the sum of both gates and both biases.
 * The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is
 * sigmoid(o) times its tanh.
 * @nullable input_bias hidden_bias
 * @results lstm_result
 */
ATG_API atg_error atg_nn_lstm_cell(atg_tensor* result_hidden, atg_tensor* result_cell,
                                   atg_tensor* result_workspace, atg_tensor input_gates,
                                   atg_tensor hidden_gates, atg_tensor cell, atg_tensor input_bias,
                                   atg_tensor hidden_bias);

/**
 * The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias, computed
 * only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros.
 * @nullable grad_next_hidden grad_next_cell
 * @results lstm_gradients
 * @on_request result_bias
 */
ATG_API atg_error atg_nn_lstm_cell_backward(atg_tensor* result_gates, atg_tensor* result_cell,
                                            atg_tensor* result_bias, atg_tensor grad_next_hidden,
                                            atg_tensor grad_next_cell, atg_tensor cell,
                                            atg_tensor next_cell, atg_tensor workspace);

#endif
