#include "beyond_c.h"

#include <llvm/Passes/PassBuilder.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

using namespace llvm;

// LLVM's interfaces ask for these shapes.
// NOLINTBEGIN(misc-multiple-inheritance, misc-non-private-*)
namespace {

struct TypeMapper final : ValueMapTypeRemapper, ValueMaterializer {
  LLVMTypeRef (*map_type)(LLVMTypeRef) = nullptr;
  DenseMap<Type *, Type *> types;
  ValueToValueMapTy values;

  Type *remapType(Type *type) override {
    if (Type *known = types.lookup(type))
      return known;
    SmallVector<Type *> parts(map_range(type->subtypes(), [&](Type *t) { return remapType(t); }));
    Type *mapped = type;
    if (type->isPointerTy() || type->isTargetExtTy())
      mapped = unwrap(map_type(wrap(type)));
    else if (ArrayRef(parts) == type->subtypes())
      mapped = type;
    else if (type->isArrayTy())
      mapped = ArrayType::get(parts[0], type->getArrayNumElements());
    else if (auto *vector = dyn_cast<VectorType>(type))
      mapped = VectorType::get(parts[0], vector);
    else if (auto *record = dyn_cast<StructType>(type))
      mapped = StructType::get(type->getContext(), parts, record->isPacked());
    else if (auto *function = dyn_cast<FunctionType>(type))
      mapped = FunctionType::get(parts[0], ArrayRef(parts).drop_front(), function->isVarArg());
    return types[type] = mapped;
  }

  Constant *map(Constant *constant) { return MapValue(constant, values, RF_None, this, this); }

  // A cast may come to have the same space on both sides.
  Value *materialize(Value *value) override {
    auto *cast = dyn_cast<ConstantExpr>(value);
    if (!cast || cast->getOpcode() != Instruction::AddrSpaceCast)
      return nullptr;
    return ConstantExpr::getPointerCast(map(cast->getOperand(0)), remapType(cast->getType()));
  }

  void copy_body(Function &from, Function &to) {
    for (Argument &parameter : from.args())
      values[&parameter] = to.getArg(parameter.getArgNo());
    SmallVector<ReturnInst *> returns;
    CloneFunctionInto(&to, &from, values, CloneFunctionChangeType::DifferentModule, returns, "",
                      nullptr, this, this);
  }
};

struct Weigher : PassInfoMixin<Weigher> {
  const Optimizer *optimizer;

  PreservedAnalyses run(Function &function, FunctionAnalysisManager & /*analyses*/) const {
    optimizer->weigh(wrap(&function), function.getInstructionCount());
    return PreservedAnalyses::allInSet<CFGAnalyses>();
  }
};

struct UnrollingLimiter : PassInfoMixin<UnrollingLimiter> {
  size_t limit;

  PreservedAnalyses run(Loop &loop, LoopAnalysisManager & /*analyses*/,
                        LoopStandardAnalysisResults & /*results*/, LPMUpdater & /*updater*/) const {
    if (hasUnrollTransformation(&loop) == TM_Unspecified &&
        loop.getHeader()->getParent()->getInstructionCount() > limit)
      loop.setLoopAlreadyUnrolled();
    return PreservedAnalyses::all();
  }
};

TargetMachine *unwrap_machine(LLVMTargetMachineRef machine) {
  return reinterpret_cast<TargetMachine *>(machine);
}

} // namespace
// NOLINTEND(misc-multiple-inheritance, misc-non-private-*)

LLVMModuleRef with_types_mapped(LLVMModuleRef module, LLVMTypeRef (*map_type)(LLVMTypeRef),
                                unsigned (*map_space)(unsigned)) {
  Module &from = *unwrap(module);
  auto *to = new Module(from.getName(), from.getContext());
  TypeMapper mapper;
  mapper.map_type = map_type;
  for (GlobalVariable &variable : from.globals()) {
    auto *copy =
        new GlobalVariable(*to, mapper.remapType(variable.getValueType()), variable.isConstant(),
                           variable.getLinkage(), nullptr, variable.getName(), nullptr,
                           GlobalValue::NotThreadLocal, map_space(variable.getAddressSpace()));
    copy->copyAttributesFrom(&variable);
    mapper.values[&variable] =
        ConstantExpr::getPointerCast(copy, mapper.remapType(variable.getType()));
  }
  for (Function &function : from)
    mapper.values[&function] =
        Function::Create(cast<FunctionType>(mapper.remapType(function.getFunctionType())),
                         function.getLinkage(), function.getName(), to);
  for (GlobalVariable &variable : from.globals())
    if (variable.hasInitializer())
      cast<GlobalVariable>(mapper.values[&variable]->stripPointerCasts())
          ->setInitializer(mapper.map(variable.getInitializer()));
  for (Function &function : from)
    mapper.copy_body(function, *cast<Function>(mapper.values[&function]));
  for (Function &function : make_early_inc_range(*to))
    if (auto renamed = Intrinsic::remangleIntrinsicFunction(&function)) {
      function.replaceAllUsesWith(*renamed);
      function.eraseFromParent();
    }
  return wrap(to);
}

LLVMValueRef successor_of(LLVMValueRef function, LLVMTypeRef type) {
  auto *old = unwrap<Function>(function);
  Function *successor =
      Function::Create(unwrap<FunctionType>(type), old->getLinkage(), "", old->getParent());
  successor->copyAttributesFrom(old);
  successor->copyMetadata(old, 0);
  successor->takeName(old);
  return wrap(successor);
}

void run_optimizer(LLVMModuleRef module, LLVMTargetMachineRef machine, const Optimizer *optimizer) {
  PipelineTuningOptions tuning;
  tuning.LoopUnrolling = tuning.LoopInterleaving = optimizer->unrolls;
  tuning.LoopVectorization = optimizer->vectorizes_loops;
  tuning.SLPVectorization = optimizer->vectorizes_blocks;
  PassInstrumentationCallbacks callbacks;
  callbacks.registerShouldRunOptionalPassCallback([=](StringRef pass, Any unit) {
    const auto *loop = pass == "LICMPass" ? any_cast<const Loop *>(&unit) : nullptr;
    size_t size = 0;
    for (const BasicBlock *block : loop ? (*loop)->getBlocks() : ArrayRef<BasicBlock *>())
      size += block->size();
    return size <= optimizer->hoisting_limit;
  });
  PassBuilder builder(unwrap_machine(machine), tuning, std::nullopt, &callbacks);
  builder.registerLateLoopOptimizationsEPCallback([=](LoopPassManager &passes, OptimizationLevel) {
    passes.addPass(UnrollingLimiter{{}, optimizer->unrolling_limit});
  });
  builder.registerScalarOptimizerLateEPCallback(
      [=](FunctionPassManager &passes, OptimizationLevel) {
        passes.addPass(Weigher{{}, optimizer});
      });

  LoopAnalysisManager of_loops;
  FunctionAnalysisManager of_functions;
  CGSCCAnalysisManager of_calls;
  ModuleAnalysisManager of_modules;
  builder.registerLoopAnalyses(of_loops);
  builder.registerFunctionAnalyses(of_functions);
  builder.registerCGSCCAnalyses(of_calls);
  builder.registerModuleAnalyses(of_modules);
  builder.crossRegisterProxies(of_loops, of_functions, of_calls, of_modules);
  ModulePassManager passes;
  cantFail(builder.parsePassPipeline(passes, optimizer->pipeline));
  passes.run(*unwrap(module), of_modules);
}

void fuse_freely(LLVMTargetMachineRef machine) {
  unwrap_machine(machine)->Options.AllowFPOpFusion = FPOpFusion::Fast;
}
